"use strict";const e=require("./linter.js"),t=require("./model.js"),n=require("./core.js");function r(e,t){let n="`".repeat(Math.max(2,...(e.match(/`+/g)??[]).map(e=>e.length))+1);return`${n}${t}
${e}
${n}`}function i(t,i){let a=t.executable?.map(e.c)??[],o=[...e.s(t)],s=t.frontmatter===void 0&&t.body===void 0&&!(`SKILL.md`in(t.files??{})),c=o.filter(([t])=>!(s&&o.length>1&&t===e.c(`SKILL.md`)));return[`### ${t.title}`,...c.slice(0,5).map(([e,t])=>function(e,t,i){let a=`\`${n.y(e)}\`${i?` (executable)`:``}`;if(typeof t!=`string`)return`${a}, ${t.length} bytes that are not UTF-8 text`;let o=n.Ar(t).replace(/\n$/,``).split(`
`),s=o.slice(0,24).map(e=>n.y(e.length>200?`${e.slice(0,200)}\u2026`:e));return o.length>24&&s.push(`\u2026 ${o.length-24} more lines`),`${a}

${r(s.join(`
`),n.tr(e))}`}(e,t,a.includes(e))),...c.length>5?[`\u2026 and ${c.length-5} more files.`]:[],...Object.entries(t.symlinks??{}).map(([t,n])=>`\`${e.c(t)}\` is a link to \`${n}\`.`),...i?[r(i,`text`)]:[]]}function a(e,n=[]){let{bad:r,good:a}=e.examples?t.Zt(e):{bad:[],good:[]},o=Object.entries(e.options??{}).map(([e,t])=>`| \`${e}\` | \`${JSON.stringify(t.default)??`none`}\` | ${t.description} |`);return`${[`# ${e.id}`,e.summary,`Default severity: ${e.severity}.${e.fixable?" `--fix` repairs it where that is safe.":``}`,e.why,...o.length>0?[`## Options`,[`| Option | Default | Meaning |`,`|---|---|---|`,...o].join(`
`)]:[],...r.length>0?[`## Reported`,...r.flatMap((e,t)=>i(e,n[t]))]:[],...a.length>0?[`## Not reported`,...a.flatMap(e=>i(e,void 0))]:[]].join(`

`)}
`}Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return a}});