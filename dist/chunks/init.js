"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./hook2.js"),t=require("./core.js"),n=require("./arguments.js"),r=require("./show-place.js"),i=require("./terminal.js"),a=`It was left as it is. Mend it, and run this again.`,o=/ hook claude-code\b.*/s,s=(e,n)=>t.Sn(e)&&Array.isArray(e[n])?e[n]:[],c=process.getBuiltinModule(`node:fs`),l='"${CLAUDE_PROJECT_DIR:-.}"',u=`node_modules/.bin/skill-lint`,d=()=>[process.execPath,t.Xn(process.argv[1])].map(t._).join(` `);function f(e,n,f){let{file:p,command:m}=f?function(){let e=t.Xn(process.env.CLAUDE_CONFIG_DIR||t.Zn(t.l(),`.claude`),`settings.json`);return{file:new t.Hn().kindOf(e)?t.Wn(e):e,command:`${d()} hook claude-code --library ${t._(t.i())}`}}():function(){let e=new t.Hn,n=t.Wn(`.`),a=e.gitRootOf(n)??n,o=t.Zn(a,`.claude/settings.json`),s=[t.ar(o),o].find(t=>e.kindOf(t)===`link`);if(s)throw new t.ur(`Did not write ${r.t(o)}, because ${r.t(s)} is a symbolic link.`);let f=function(e){return c.existsSync(t.Zn(e,u))?`${l}/${u}`:(process.env.PATH??``).split(`:`).filter(e=>/^\/(?!.*node_modules)/.test(e)).some(e=>c.existsSync(t.Zn(e,`skill-lint`)))?`skill-lint`:void 0}(a);f||i.a(`skill-lint is neither installed in the project nor on the PATH, so the hook names this copy of it. Install it and run this again before you commit the settings.`);let p=t.C(e,n),m=p?` --lock ${l}/${t._(t.sr(a,p))}`:``;return{file:o,command:`${f??d()} hook claude-code${m}`}}(),h=r.t(p),{settings:g,changed:_}=function(e,n,r,i){let{applyEdits:c,modify:l}=require("./jsonc-parser.js"),u=new t.Hn,d=u.kindOf(e)?t.Vt(u,e,n,t.jn.textBytes):``,f=d.trim()?d:`{}
`,p=t.zt(f,n,a),m=t.Sn(p)&&(p.hooks===void 0?{}:p.hooks);if(!t.Sn(p)||!t.Sn(m)||r.some(({event:e})=>e in m&&!Array.isArray(m[e])))throw new t.ur(`${n} is not an object whose "hooks" has a list for each event.`,a);let h=/^[ \t]+(?=")/m.exec(f)?.[0]??`  `,g={insertSpaces:h[0]===` `,tabSize:h.length},_=(e,t,n)=>c(e,l(e,[`hooks`,...t],n,{formattingOptions:g})),v={type:`command`,command:`${i} || exit 2`,timeout:60,onFailure:`block`},y=e=>t.Sn(e)?o.exec(String(e.command))?.[0]:void 0,b=r.reduce((e,{event:n,matcher:r})=>{let i=s(m,n),a=i.findIndex(e=>t.Sn(e)&&(!e.matcher||e.matcher===`*`||e.matcher===r||String(e.matcher).split(`|`).includes(r??``))&&s(e,`hooks`).some(y));if(a<0)return _(e,[n,i.length],{matcher:r,hooks:[v]});let o=s(i[a],`hooks`).findIndex(e=>y(e)===y(v));return o>=0&&s(i[a],`hooks`)[o].command!==v.command?_(e,[n,a,`hooks`,o,`command`],v.command):e},f);return b!==f&&t.Nt(e,b),{settings:p,changed:b!==f}}(p,h,n,m);i.r(`${t.h(_?`Added ${e} to ${h}.`:`Kept ${h}, which already has ${e}.`)}
`),g.disableAllHooks===!0&&i.a(t.h(`${h} sets "disableAllHooks", so no hook runs until you remove that.`))}const p=`OWNER/skill-lint`,m={preset:`recommended`,ignore:[],rules:{},approval:`optional`},h=`./node_modules/skill-lint/schema/config.schema.json`,g=()=>`  - repo: https://github.com/${p}
    rev: v0.1.0
    hooks:
      - id: skill-lint
`,_=process.getBuiltinModule(`node:fs`),v=`.pre-commit-config.yaml`;function y(e){return[{names:t.wt,text:t.Mt(_.existsSync(t.Xn(e,h))?{$schema:h,...m}:m)},{names:[`.github/workflows/skill-lint.yml`,`.github/workflows/skill-lint.yaml`],text:`name: skill-lint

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
        uses: ${p}@v0.1.0
        with:
          # A pull request is judged by the config and baseline of its base, if it has any, so merge changes to those first.
          policy-ref: \${{ github.event.merge_group.base_sha || (github.base_ref && format('origin/{0}', github.base_ref)) }}
          manifest: \${{ runner.temp }}/skill-manifest.json
      - uses: actions/upload-artifact@v7
        with:
          name: skill-manifest
          path: \${{ steps.lint.outputs.manifest }}
          if-no-files-found: error
`},{names:[v],text:`repos:
${g()}`}]}var b=n.r({usage:`init`,summary:`Writes a starting config, workflow and pre-commit hook, and overwrites nothing`,examples:[`init`,`init --guard claude-code --global`,`init --feedback claude-code`],flags:{guard:{value:`HOST`,help:`Instead, add the guard to claude-code's settings in the project`},feedback:{value:`HOST`,help:`Instead, have claude-code hear the findings of each skill that it edits`},global:{help:`Use your own settings, and not the project's`}},run(r,{guard:a,feedback:o,global:s=!1}){if(n.n(0,r,`init`),a===void 0&&o===void 0){if(s)throw new t.ur(`--global needs --guard or --feedback.`);return function(){let e=t.Wn(`.`),n=new t.Hn,r=n.gitRootOf(e)??e,a=n=>t.h(t.sr(e,n)),o=t.Xn(r,v),s=n.kindOf(o)!==void 0&&!(n.kindOf(o)===`file`&&/\bid: *["']?skill-lint/.test(String(n.read(o,t.jn.configBytes).bytes))),c=s;for(let{names:e,text:o}of y(r)){let s=t.Xn(r,e[0]),l=t.cr(t.ar(s),r).find(e=>n.kindOf(e)===`link`),u=e.map(e=>t.Xn(r,e)).find(e=>n.kindOf(e));l?i.r(`Did not write ${a(s)}, because ${a(l)} is a symbolic link.
`):u?i.r(`Kept ${a(u)}, which already exists.
`):(t.kt(s,o,a(s)),c||=o.includes(p),i.r(`Wrote ${a(s)}
`))}s&&i.r(`
Add this under "repos:" in ${a(o)}:

${g()}`);let l=[...c?[`${p} is a placeholder: replace it with the repository that you take skill-lint from.`]:[],"Run `skill-lint`. To accept what it finds today, run `skill-lint --update-baseline`.","Run `pre-commit install` to turn the hook on."];return i.r(`
Next:
${l.map((e,t)=>`  ${t+1}. ${e}
`).join(``)}`),0}()}return n.i(a??`claude-code`,[`claude-code`],`--guard`),n.i(o??`claude-code`,[`claude-code`],`--feedback`),o&&f(`feedback on edits`,e.t,s),a&&(f(`the guard`,e.n,s),i.r("To see what it would refuse, run `skill-lint verify --installed`.\n")),0}});exports.default=b;