// Loaded before the command, it makes this a machine for which libsql has no binary.
import Module from 'node:module';

const load = Module._extensions['.node'];
Module._extensions['.node'] = (module, file) => {
  if (file.includes('libsql')) throw new Error('not for this machine');
  return load(module, file);
};
