// Plain JavaScript, since the scripts ask this before anything is installed or built.

/**
 * Ends the process unless this Node is in the package's range, which has the form `^A.B || >=C`.
 * @param {{ engines: { node: string } }} manifest
 */
export function requireNode({ engines }) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const ranges = engines.node.split(' || ').map((range) => {
    const [first = 0, second = 0] = range.replace(/^\D+/, '').split('.').map(Number);
    return range.startsWith('^')
      ? { met: major === first && minor >= second, name: `${first} (from ${first}.${second})` }
      : { met: major >= first, name: `${first} or later` };
  });
  if (ranges.some(({ met }) => met)) return;
  const wanted = ranges.map(({ name }) => name).join(', or ');
  console.error(`Binario needs Node ${wanted}. This is ${process.version}: get another from https://nodejs.org.`);
  process.exit(1);
}
