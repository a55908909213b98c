// In the real Pi, by every route, an approved skill reaches the model and no other does.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { call, piUser, skill } from '../pi-user.mjs';

const ROUTES = ['typed', 'rewritten', 'read', 'shell'];
const OWN = '.pi/agent/skills';

export default function check(sandbox) {
  const native = [...ROUTES, 'changed', 'later', 'stranger', 'hidden'];
  const user = piUser(sandbox, {
    ...Object.fromEntries(native.map((name) => [`${OWN}/${name}/SKILL.md`, skill(name)])),
    [`${OWN}/manual/SKILL.md`]: skill('manual', 'disable-model-invocation: true\n'),
    [`${OWN}/lone.md`]: skill('lone'),
    '.agents/skills/twin/SKILL.md': skill('twin').replace('BODY-twin', 'BODY-stranger'),
    'team/garden/added/SKILL.md': skill('added'),
    'team/twin/SKILL.md': skill('twin'),
    'team/waiting/SKILL.md': skill('waiting'),
    'work/link': { link: `../${OWN}/changed` },
    'work/draft/SKILL.md': skill('draft'),
  });
  const at = (name) => path.join(user.home, OWN, name, 'SKILL.md');
  const team = path.join(user.home, 'team');
  const approved = [...ROUTES, 'changed', 'later', 'hidden', 'manual', 'lone', `${team}/garden/added`, `${team}/twin`];
  user.lint('approve', '--global', '--yes', '--force', '--shellcheck', 'off', ...approved);
  const roots = [`${user.home}/gone`, team].map((root) => ({ path: root, enabled: true }));
  const library = { ...JSON.parse(fs.readFileSync(user.library)), roots, hidden: [path.dirname(at('hidden'))] };
  fs.writeFileSync(user.library, JSON.stringify(library));
  fs.appendFileSync(at('changed'), 'TAMPERED\n');

  const refusedByEveryRoute = (name, file) => [
    `/skill:${name}`,
    `use ${name}`,
    call('read', { path: file }),
    call('bash', { command: `cat "${file}"` }),
  ];
  const spellings = [
    `../${OWN}/changed/SKILL.md`,
    `~/${OWN}/changed/SKILL.md`,
    'link/SKILL.md',
    pathToFileURL(at('changed')),
  ];
  const { stderr, requests, sent } = user.ask(
    'hello',
    'freeze',
    '/skill:typed with words',
    'use rewritten',
    call('read', { path: at('read') }),
    call('bash', { command: `cat ${at('shell')}` }),
    ...['manual', 'lone', 'added', 'twin'].map((name) => `/skill:${name}`),
    call('read', { path: 'draft/SKILL.md' }),
    ...['changed', 'stranger', 'hidden'].flatMap((name) => refusedByEveryRoute(name, at(name))),
    ...refusedByEveryRoute('waiting', `${team}/waiting/SKILL.md`),
    ...spellings.map((spelling) => call('read', { path: spelling })),
    call('bash', { command: `sh -c 'cat ~/${OWN}/changed/SKILL.md'` }),
    `/change ${at('later')}`,
    ...refusedByEveryRoute('later', at('later')),
    call('write', { path: user.library, content: '{}' }),
    call('write', { path: 'draft/SKILL.md', content: `${skill('draft')}\nRead [the notes](missing.md).\n` }),
    'freeze',
  );
  const found = (kind, text) => [...new Set(text.match(new RegExp(`(?<=${kind}-)\\w+`, 'g')))].sort();
  const listed = [...ROUTES, 'later', 'lone', 'added', 'twin'].sort();
  assert.deepEqual(found('ABOUT', requests[0]), listed);
  assert.deepEqual(found('ABOUT', requests[1]), listed);
  assert.deepEqual(found('BODY', sent), [...ROUTES, 'manual', 'lone', 'added', 'twin', 'draft'].sort());
  assert.doesNotMatch(requests.at(-1), /ABOUT-later/);
  assert.doesNotMatch(sent, /TAMPERED/);
  assert.match(sent, /BODY-typed\.\\n<\/skill>\\n\\nwith words/);
  assert.match(sent, /skill-lint found 1 problem.*missing\.md/);
  assert.match(stderr, /holds back 3 unapproved or changed skills/);
  assert.match(stderr, /refused \S+later: it has changed since it was approved/);
  assert.deepEqual(JSON.parse(fs.readFileSync(user.library)), library);

  fs.writeFileSync(user.library, '{ "version": 1,');
  const damaged = user.ask('hello', 'freeze', ...refusedByEveryRoute('read', at('read')));
  assert.doesNotMatch(damaged.sent, /ABOUT-|BODY-/);
  assert.match(damaged.stderr, /refuses every skill: .*library\.json/);
  assert.equal(fs.readFileSync(user.library, 'utf8'), '{ "version": 1,');
}
