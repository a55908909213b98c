"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./hook2.js"),t=require("./core.js"),n=require("./terminal.js"),r=require("./show-place.js"),i=`It was left as it is. Mend it, and run this again.`,a=/ hook claude-code\b.*/s,o=(e,n)=>t.hn(e)&&Array.isArray(e[n])?e[n]:[],s=process.getBuiltinModule(`node:fs`),c='"${CLAUDE_PROJECT_DIR:-.}"',l=`node_modules/.bin/skill-lint`,u=()=>[process.execPath,t.Hn(process.argv[1])].map(t.m).join(` `);function d(e,d,f){let{file:p,command:m}=f?function(){let e=t.Hn(process.env.CLAUDE_CONFIG_DIR||t.Un(t.c(),`.claude`),`settings.json`);return{file:new t.Fn().kindOf(e)?t.In(e):e,command:`${u()} hook claude-code --library ${t.m(t.r())}`}}():function(){let e=new t.Fn,i=t.In(`.`),a=e.gitRootOf(i)??i,o=t.Un(a,`.claude/settings.json`),d=[t.Xn(o),o].find(t=>e.kindOf(t)===`link`);if(d)throw new t.tr(`Did not write ${r.t(o)}, because ${r.t(d)} is a symbolic link.`);let f=function(e){return s.existsSync(t.Un(e,l))?`${c}/${l}`:(process.env.PATH??``).split(`:`).filter(e=>/^\/(?!.*node_modules)/.test(e)).some(e=>s.existsSync(t.Un(e,`skill-lint`)))?`skill-lint`:void 0}(a);f||n.a(`skill-lint is neither installed in the project nor on the PATH, so the hook names this copy of it. Install it and run this again before you commit the settings.`);let p=t.b(e,i),m=p?` --lock ${c}/${t.m(t.Qn(a,p))}`:``;return{file:o,command:`${f??u()} hook claude-code${m}`}}(),h=r.t(p),{settings:g,changed:_}=function(e,n,r,s){let{applyEdits:c,modify:l}=require("./jsonc-parser.js"),u=new t.Fn,d=u.kindOf(e)?t.Ft(u,e,n,t.wn.textBytes):``,f=d.trim()?d:`{}
`,p=t.Nt(f,n,i),m=t.hn(p)&&(p.hooks===void 0?{}:p.hooks);if(!t.hn(p)||!t.hn(m)||r.some(({event:e})=>e in m&&!Array.isArray(m[e])))throw new t.tr(`${n} is not an object whose "hooks" has a list for each event.`,i);let h=/^[ \t]+(?=")/m.exec(f)?.[0]??`  `,g={insertSpaces:h[0]===` `,tabSize:h.length},_=(e,t,n)=>c(e,l(e,[`hooks`,...t],n,{formattingOptions:g})),v={type:`command`,command:`${s} || exit 2`,timeout:60,onFailure:`block`},y=e=>t.hn(e)?a.exec(String(e.command))?.[0]:void 0,b=r.reduce((e,{event:n,matcher:r})=>{let i=o(m,n),a=i.findIndex(e=>t.hn(e)&&(!e.matcher||e.matcher===`*`||e.matcher===r||String(e.matcher).split(`|`).includes(r??``))&&o(e,`hooks`).some(y));if(a<0)return _(e,[n,i.length],{matcher:r,hooks:[v]});let s=o(i[a],`hooks`).findIndex(e=>y(e)===y(v));return s>=0&&o(i[a],`hooks`)[s].command!==v.command?_(e,[n,a,`hooks`,s,`command`],v.command):e},f);return b!==f&&t.Dt(e,b),{settings:p,changed:b!==f}}(p,h,d,m);n.r(`${t.f(_?`Added ${e} to ${h}.`:`Kept ${h}, which already has ${e}.`)}
`),g.disableAllHooks===!0&&n.a(t.f(`${h} sets "disableAllHooks", so no hook runs until you remove that.`))}const f=`OWNER/skill-lint`,p={preset:`recommended`,ignore:[],rules:{},approval:`optional`},m=`./node_modules/skill-lint/schema/config.schema.json`,h=()=>`  - repo: https://github.com/${f}
    rev: v0.1.0
    hooks:
      - id: skill-lint
`,g=process.getBuiltinModule(`node:fs`),_=`.pre-commit-config.yaml`;function v(e){return[{names:t.vt,text:t.Et(g.existsSync(t.Hn(e,m))?{$schema:m,...p}:p)},{names:[`.github/workflows/skill-lint.yml`,`.github/workflows/skill-lint.yaml`],text:`name: skill-lint

on:
  pull_request:
  merge_group:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  skills:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: lint
        uses: ${f}@v0.1.0
        with:
          # A pull request is judged by the config and baseline of its base, if it has any, so merge changes to those first.
          policy-ref: \${{ github.event.merge_group.base_sha || (github.base_ref && format('origin/{0}', github.base_ref)) }}
          manifest: \${{ runner.temp }}/skill-manifest.json
      - uses: actions/upload-artifact@v7
        with:
          name: skill-manifest
          path: \${{ steps.lint.outputs.manifest }}
          if-no-files-found: error
`},{names:[_],text:`repos:
${h()}`}]}var y=n.f({usage:`init`,summary:`Writes a starting config, workflow and pre-commit hook, and overwrites nothing`,examples:[`init`,`init --guard claude-code --global`,`init --feedback claude-code`],flags:{guard:{value:`HOST`,help:`Instead, add the guard to claude-code's settings in the project`},feedback:{value:`HOST`,help:`Instead, have claude-code hear the findings of each skill that it edits`},global:{help:`Use your own settings, and not the project's`}},run(r,{guard:i,feedback:a,global:o=!1}){if(n.d(0,r,`init`),i===void 0&&a===void 0){if(o)throw new t.tr(`--global needs --guard or --feedback.`);return function(){let e=t.In(`.`),r=new t.Fn,i=r.gitRootOf(e)??e,a=n=>t.f(t.Qn(e,n)),o=t.Hn(i,_),s=r.kindOf(o)!==void 0&&!(r.kindOf(o)===`file`&&/\bid: *["']?skill-lint/.test(String(r.read(o,t.wn.configBytes).bytes))),c=s;for(let{names:e,text:o}of v(i)){let s=t.Hn(i,e[0]),l=t.$n(t.Xn(s),i).find(e=>r.kindOf(e)===`link`),u=e.map(e=>t.Hn(i,e)).find(e=>r.kindOf(e));l?n.r(`Did not write ${a(s)}, because ${a(l)} is a symbolic link.
`):u?n.r(`Kept ${a(u)}, which already exists.
`):(t.Ct(s,o,a(s)),c||=o.includes(f),n.r(`Wrote ${a(s)}
`))}s&&n.r(`
Add this under "repos:" in ${a(o)}:

${h()}`);let l=[...c?[`${f} is a placeholder: replace it with the repository that you take skill-lint from.`]:[],"Run `skill-lint`. To accept what it finds today, run `skill-lint --update-baseline`.","Run `pre-commit install` to turn the hook on."];return n.r(`
Next:
${l.map((e,t)=>`  ${t+1}. ${e}
`).join(``)}`),0}()}return n.p(i??`claude-code`,[`claude-code`],`--guard`),n.p(a??`claude-code`,[`claude-code`],`--feedback`),a&&d(`feedback on edits`,e.t,o),i&&(d(`the guard`,e.n,o),n.r("To see what it would refuse, run `skill-lint verify --installed`.\n")),0}});exports.default=y;