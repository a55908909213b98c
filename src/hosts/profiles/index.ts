import type { Host } from '../names.ts';
import { claudeApi, claudeCode } from './claude.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';
import { pi } from './pi.ts';
import type { Profile } from './profile.ts';
import { skills } from './skills.ts';
import { spec } from './spec.ts';

export const PROFILES: Readonly<Record<Host, Profile>> = {
  pi,
  'claude-code': claudeCode,
  'claude-api': claudeApi,
  codex,
  gemini,
  opencode,
  copilot,
  skills,
  spec,
};
