export { default as hooks } from '../../schema/hooks.schema.json?validator';
export { default as marketplace } from '../../schema/marketplace.schema.json?validator';
export { default as mcp } from '../../schema/mcp.schema.json?validator';
export { default as npm } from '../../schema/pi-package.schema.json?validator';
export { default as plugin } from '../../schema/plugin.schema.json?validator';
