// The words of a query, for the site's search and the survival table's filter.

const COMMON = new Set("a an and are as at be by for in is it its my of on or the this to was with you your".split(" "));

/** Each is matched as a prefix, so "to" would find every "token" and "tool". */
export const isTelling = (word) => word.length > 1 && !COMMON.has(word);
