/** Binario's server gives the page a base. A static host does not, and then there is no online play. */
export const hasServer = typeof document !== 'undefined' && document.querySelector('base') !== null;
