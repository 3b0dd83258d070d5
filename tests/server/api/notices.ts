import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { mockService } from '../kit/mock.ts';
import { bid, endGame, guest, MINUTE, pass, table, until } from '../kit/people.ts';

/** A browser's side of web push (RFC 8291). */
function device() {
  const [pair, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const own = pair.generateKeys();
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  function open(body) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const secret = derive(
      pair.computeSecret(sender),
      auth,
      Buffer.concat([Buffer.from('WebPush: info\0'), own, sender]),
      32,
    );
    const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
    const cipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
    const text = String(
      Buffer.concat([cipher.setAuthTag(sealed.subarray(-16)).update(sealed.subarray(0, -16)), cipher.final()]),
    );
    return JSON.parse(text.slice(0, text.lastIndexOf('}') + 1));
  }
  return { open, keys: { p256dh: own.toString('base64url'), auth: auth.toString('base64url') } };
}

const hook = (player, { url }, form = 'discord') => player.call('setWebhook', { body: { url, form } });
const meOf = async (player) => (await player.call('me')).me;
const answer = (status, body, headers?) => (response) =>
  void response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

export function notices(site) {
  test('a webhook tells each player of their turn in their language, and names stay text', async () => {
    const name = '@everyone <!channel> [x](http://a.test)';
    const game = await table(site, { locales: ['en', 'it', 'en'], settings: { name } });
    const [ada, ben, cy] = game.players;
    const [discord, slack] = [await mockService(), await mockService()];
    await ben.call('setWebhook', { body: { url: discord.url, form: 'discord', mention: '42' } });
    await hook(cy, slack, 'slack');
    await ada.send(game.id, pass(0));
    const { content, allowed_mentions: mentions } = (await discord.gets()).json();
    expect(content).toMatch(new RegExp(`^<@42> 1830.*Ben, tocca a te\\. <http://.*/online/${game.id}>$`));
    expect(content).not.toMatch(/@everyone|[^\\]<!channel|[^\\]\[x|http:\/\/a/);
    expect(mentions).toEqual({ parse: [], users: ['42'] });

    await ben.send(game.id, pass(1));
    const { text } = (await slack.gets()).json();
    expect(text).toMatch(/&lt;!channel&gt;.*Cy, it is your turn\./);
    await endGame(game);
    await until(() =>
      discord.requests.some((request) => request.json().content.includes('Vincono a pari merito Ada, Ben e Cy')),
    );
  });

  test('a player is told on counting as absent, and on being replaced', async () => {
    const { id, players } = await table(site, { settings: { absenceMinutes: 60 } });
    const [ada, ben] = players;
    const discord = await mockService();
    await ada.send(id, pass(0));
    await hook(ben, discord);
    await site.skip(61 * MINUTE);
    expect((await discord.gets()).json().content).toContain('you count as absent');
    await ada.call('handSeat', { params: { id, seat: 1 }, body: { to: 'nobody' } });
    expect((await discord.gets(2)).json().content).toContain('Your seat has been given to somebody else');
  });

  test('a push is sealed for its device and signed, and a device that is gone is marked', async () => {
    const { id, players } = await table(site);
    const [ada, ben] = players;
    const phone = device();
    const service = await mockService((response, count) => void response.writeHead(count === 1 ? 201 : 410).end());
    await ben.call('addPush', { body: { endpoint: service.url, keys: phone.keys } });
    await ada.send(id, bid(0, 'CA', 165));
    const { body, headers } = await service.gets();
    expect(phone.open(body)).toMatchObject({ body: 'Ben, it is your turn.', url: `/online/${id}`, tag: id });
    expect(headers.authorization).toContain(`k=${(await ben.call('info')).pushKey}`);

    await ada.send(id, { type: 'undo' });
    await ada.send(id, bid(0, 'CA', 170));
    await service.gets(2);
    await until(async () => (await meOf(ben)).devices[0].lastDelivery.broken);
  });

  test('each device has its own result, and one that is refused is replaced by subscribing anew', async () => {
    const ada = await guest(site, 'Ada');
    const [good, other] = [await mockService(), await mockService(answer(403, { reason: 'VapidPkHashMismatch' }))];
    const add = async (body) => (await ada.call('addPush', { body })).device;
    const [laptop, phone] = [good, other].map(({ url }) => ({ endpoint: url, keys: device().keys }));
    const ids = [(await add(laptop)).id, (await add(phone)).id];
    const failure = 'HTTP 403: VapidPkHashMismatch';
    expect(await ada.call('testNotice', { body: { channel: 'push' } })).toEqual({ delivered: 1, failures: [failure] });
    const results = async () =>
      Object.fromEntries((await meOf(ada)).devices.map(({ id, lastDelivery }) => [id, lastDelivery]));
    expect(await results()).toMatchObject({ [ids[0]]: { failure: null }, [ids[1]]: { failure, broken: true } });

    expect((await add(phone)).lastDelivery.broken).toBe(true);
    const renewed = await add({ ...phone, endpoint: `${good.url}/new`, replaces: phone.endpoint });
    await ada.call('dropPush', { body: { id: ids[0] } });
    expect(await results()).toEqual({ [renewed.id]: null });
  });

  test('Discord is asked to confirm, and is left for as long as its own header says', async () => {
    const { id, players } = await table(site);
    const [ada, ben] = players;
    const limits = { 'retry-after': '600000', 'x-ratelimit-reset-after': '600.5' };
    const discord = await mockService(answer(429, { message: 'You are being rate limited.' }, limits));
    const body = { url: `${discord.url}?thread_id=7`, form: 'discord' };
    expect(await ben.refusal('setWebhook', { body: { ...body, mention: 'ben' } })).toBe('webhook-mention');
    await ben.call('setWebhook', { body });
    await ada.send(id, pass(0));
    expect((await discord.gets()).path).toBe('/secret-path?thread_id=7&wait=true');
    expect(await until(async () => (await meOf(ben)).webhookDelivery)).toMatchObject({
      failure: 'HTTP 429: You are being rate limited.',
      broken: false,
    });
    await site.skip(11 * MINUTE);
    await discord.gets(2);
  });

  test('the owner of a deleted webhook is told, and it is tried only once a day until they set another', async () => {
    const { id, players } = await table(site);
    const [ada, ben] = players;
    const [discord, service] = [await mockService(answer(404, { message: 'Unknown Webhook' })), await mockService()];
    const phone = device();
    await hook(ben, discord);
    await ben.call('addPush', { body: { endpoint: service.url, keys: phone.keys } });
    await ada.send(id, bid(0, 'CA', 165));
    await service.gets(2);
    expect(service.requests.map(({ body }) => phone.open(body).body).join()).toContain('Your webhook has been deleted');
    const first = (await meOf(ben)).webhookDelivery;
    expect(first).toMatchObject({ failure: 'HTTP 404: Unknown Webhook', broken: true });

    await ada.send(id, { type: 'undo' });
    await ada.send(id, bid(0, 'CA', 170));
    await service.gets(3);
    expect(discord.requests).toHaveLength(1);

    await site.skip(25 * 60 * MINUTE);
    await ada.send(id, { type: 'undo' });
    await ada.send(id, bid(0, 'CA', 175));
    await discord.gets(2);
    await until(async () => (await meOf(ben)).webhookDelivery.at > first.at);
    expect((await hook(ben, service)).me.webhookDelivery).toBeNull();
  });

  test('a delivery that hangs holds up no move, and one that fails is tried again', async () => {
    const { id, players } = await table(site);
    const [ada, ben, cy] = players;
    const hanging = await mockService(() => undefined);
    const failing = await mockService((response, count) => void response.writeHead(count === 1 ? 500 : 200).end());
    await Promise.all([hook(ben, hanging), hook(cy, failing)]);
    await ada.send(id, pass(0));
    await hanging.gets();
    await ben.send(id, pass(1));
    await until(() =>
      site.servers.some((server) => server.logs().some((line) => line.game === id && line.why === 'HTTP 500')),
    );
    await site.skip(MINUTE);
    expect((await failing.gets(2)).json().content).toContain('Cy, it is your turn');
  });
}
