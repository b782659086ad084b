/** A browser does not ask twice for a script that failed to load, so only a reload helps. */
export const NOT_LOADED =
  'Part of this page could not be loaded. Check your connection, and reload: your work is kept.';
