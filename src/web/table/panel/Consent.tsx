/** A deal is answered in the panel. */
export const Consent = () => null;
