export { CAPABILITY_KINDS as CAPABILITY_LABELS } from '../approval/capability-kinds.ts';
