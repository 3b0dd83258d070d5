// What other screens mount. All of it is light: the texts load when they are first needed.
export { Coach, CoachSwitch, useIsCoached } from './Coach.tsx';
export { setCoachOn } from './coach-setting.ts';
export { aidPath, guidePath, LEARN, LESSONS } from './paths.ts';
export { RuleLink } from './RuleLink.tsx';
export { Terms } from './Terms.tsx';
