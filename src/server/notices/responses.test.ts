import { expect, test } from 'vitest';
import { describeFailure, readResponse } from './responses.ts';
import { testMessage, webhookBody } from './wording.ts';

test.each([
  ['text/plain', 'channel_is_archived\n', 'HTTP 400: channel_is_archived'],
  ['application/json', '{"allowed_mentions":["users"]}', 'HTTP 400: {"allowed_mentions":["users"]}'],
  ['application/json', '{"message":"no\\u0000\\u202e way"}', 'HTTP 400: no way'],
  ['text/html', '<html>Bad request</html>', 'HTTP 400'],
  ['text/plain', 'x'.repeat(2000), `HTTP 400: ${'x'.repeat(200)}`],
])('a reason in %s is shown as a short line (%#)', (type, text, shown) => {
  expect(describeFailure(readResponse({ status: 400, headers: { 'content-type': type }, text }, 'webhook'))).toBe(
    shown,
  );
});

test('a name that was stored as a member of Discord is left out, so that the notice still arrives', () => {
  const body = webhookBody({ url: '', form: 'discord', mention: 'ben' }, testMessage('en'), 'https://a.test');
  expect(body).toMatchObject({ content: expect.stringMatching(/^Binario/), allowed_mentions: { users: [] } });
});
