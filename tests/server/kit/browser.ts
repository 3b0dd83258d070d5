import { PATHS } from '../../../src/protocol/index.ts';
import { client } from './people.ts';

/** A client with a cookie. `visit` is for the routes that may change it, and gives the reply or `{error}`. */
export function browser(site, first = {}) {
  const headers = { ...first };
  const jar = { ...client(site, headers), setCookie: '', visit };
  async function visit(name, body?) {
    const [method, path] = PATHS[name].split(' ');
    const response = await fetch(site.address + path, {
      method,
      headers: { ...(body && { 'content-type': 'application/json' }), ...headers },
      body: body && JSON.stringify(body),
    });
    const [cookie] = response.headers.getSetCookie();
    if (cookie) [jar.setCookie, headers.cookie] = [cookie, cookie.split(';')[0]];
    return response.json();
  }
  return jar;
}

export const PASSWORD = 'a long enough phrase';

/** Gives a guest an account, and returns what signs in to it. */
export async function register(person, username) {
  const account = { username, password: PASSWORD };
  await person.call('setAccount', { body: account });
  return account;
}
