import { fail } from './run.js';

/**
 * A script's arguments. PowerShell drops the `--` of `npm start -- --club`, and people forget it. npm then keeps each
 * option for itself, as a setting in the environment, and passes on only the values that stood apart.
 * @param {string[]} switches the options that stand alone
 * @param {string[]} valued those that take a value
 */
export function scriptArguments(switches, valued = [], given = process.argv.slice(2), env = process.env) {
  const setting = (/** @type {string} */ name) => env[`npm_config_${name.replaceAll('-', '_')}`];
  const kept = valued.filter((name) => setting(name) && !given.some((arg) => arg.split('=')[0] === `--${name}`));
  const parted = kept.filter((name) => setting(name) === 'true');
  if (parted.length > 1) {
    const joined = parted.map((name) => `--${name}=VALUE`).join(' ');
    fail(`npm has parted these options from their values. Write each with an equals sign: ${joined}`);
  }
  return [
    ...switches.filter((name) => setting(name) === 'true').map((name) => `--${name}`),
    ...kept.filter((name) => !parted.includes(name)).map((name) => `--${name}=${setting(name)}`),
    ...parted.map((name) => `--${name}`),
    ...given,
  ];
}

/** @type {[string[], string[]]} */
export const SERVE_OPTIONS = [
  ['club', 'allow-private-webhooks'],
  [
    'host',
    'port',
    'data',
    'database',
    'public-url',
    'trust-proxy',
    'rate-limit',
    'smtp',
    'mail-from',
    'bot-pace',
    'bot-effort',
    'keep-backups',
    'log-level',
  ],
];
