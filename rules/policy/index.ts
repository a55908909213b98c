import type { Rule } from '../../src/rule-api.ts';
import commands from './commands.ts';
import fileTypes from './file-types.ts';
import networkHosts from './network-hosts.ts';
import text from './text.ts';
import tools from './tools.ts';

export default [tools, commands, networkHosts, fileTypes, text] as Rule[];
