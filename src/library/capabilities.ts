import type { Capabilities } from '../parse/capabilities.ts';
import type { Skill } from './skill.ts';

export function capabilitiesOf(_skill: Skill): Capabilities {
  return { tools: [], commands: [], hosts: [], variables: [], imports: [], onLoad: [] };
}
