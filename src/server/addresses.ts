import { networkInterfaces } from 'node:os';

/** Containers, virtual machines and tunnels, which the phones in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|utun|tun|tap|wg|tailscale|zt|bridge)/i;

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

export const isLocal = (host: string): boolean => /^(localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);

export const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** Where other machines may reach a server that listens on `host`, the likeliest first. */
export function reachableHosts(host: string, interfaces = networkInterfaces): string[] {
  if (isLocal(host)) return [];
  if (!isEverywhere(host)) return [host];
  const found = Object.entries(interfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        doubt:
          (VIRTUAL.test(name) ? 4 : 0) +
          (address.startsWith('169.254.') ? 2 : 0) +
          (address.startsWith('192.168.') ? 0 : 1),
      })),
  );
  return found.sort((a, b) => a.doubt - b.doubt).map(({ address }) => address);
}
