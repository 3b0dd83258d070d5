import { randomBytes } from 'node:crypto';
import { api, expect } from './online.ts';
import { button } from './table.ts';

/** Makes a page's browser a guest's, and lets the app find that out. */
export async function enterAs(page, name) {
  await api(page, 'POST /guests', { name });
  await page.goto('/online');
  await page.getByRole('link', { name, exact: true }).waitFor();
}

/** Gives a page's guest an account, and returns what signs in to it. */
export async function register(page) {
  const account = { username: `user-${randomBytes(4).toString('hex')}`, password: 'a long secret' };
  await api(page, 'PUT /me/account', account);
  return account;
}

/** As a guest does. */
export async function signIn(page, { username, password }, { bringGuest = false } = {}) {
  await page.goto('/online/account');
  await page.getByText('I have an account').click();
  const form = page.getByRole('form', { name: 'Sign in' });
  await form.getByLabel('Username').fill(username);
  await form.getByLabel('Password').fill(password);
  await expect(form.getByRole('switch')).not.toBeChecked();
  if (bringGuest) await form.getByRole('switch').click();
  await button(form, 'Sign in').click();
  await page.waitForURL('/online');
}

export async function signOut(page) {
  await page.goto('/online/account');
  await button(page, 'Sign out').click();
  await expect(page.getByText('You are signed in as')).toHaveCount(0);
}
