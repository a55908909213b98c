import type { Rule } from '../../src/rule-api.ts';
import competingDescriptions from './competing-descriptions.ts';
import duplicateName from './duplicate-name.ts';
import listingBudget from './listing-budget.ts';

export default [duplicateName, competingDescriptions, listingBudget] as Rule[];
