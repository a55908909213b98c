export { default as baseline } from '../../schema/baseline.schema.json?validator';
export { default as config } from '../../schema/config.schema.json?validator';
export { default as lock } from '../../schema/lock.schema.json?validator';
