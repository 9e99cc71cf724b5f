// When a window fills. Sizes are in tokens: {window, start, summary} and, for each turn, {chat, files, output}.

export const MAX_TOKENS = 10_000_000;

/** A size as people write it: 45300, 45,300, 45.3k or 1m. Anything else is NaN, such as 45.300, which could be either. */
export function readTokens(text) {
  const size = text.normalize("NFKC").toLowerCase().trim().replace(/^~\s*|\s*tokens?$/g, "");
  const [, scaled, unit] = size.match(/^(\d*\.?\d+) ?([km])$/) ?? [];
  const whole = /^(\d+|[1-9]\d{0,2}([, _]\d{3})+)$/.test(size) ? Number(size.replace(/\D/g, "")) : NaN;
  const tokens = unit ? Math.round(scaled * (unit === "k" ? 1e3 : 1e6)) : whole;
  return tokens <= MAX_TOKENS ? tokens : NaN;
}

/**
 * `trigger` is the size at which compaction starts, and `first` the turn in which it is reached. `every` is the number
 * of turns between later compactions. Each is 0 when there is no room at all, and Infinity when turns add nothing.
 */
export function forecast(sizes, reserve) {
  const trigger = Math.max(0, sizes.window - reserve);
  const growth = sizes.chat + sizes.files + sizes.output;
  const turnsToFill = (used) => (used >= trigger ? 0 : Math.ceil((trigger - used) / growth));
  return { trigger, growth, first: turnsToFill(sizes.start), every: turnsToFill(sizes.start + sizes.summary) };
}

/** What the window holds at the end of `turn`, counted from 1, before any compaction that the turn sets off. */
export function contents(sizes, { first, every }, turn) {
  const compacted = turn > first;
  const turns = compacted ? ((turn - first - 1) % Math.max(1, every)) + 1 : turn;
  return {
    start: sizes.start,
    summary: compacted ? sizes.summary : 0,
    chat: turns * sizes.chat,
    tools: turns * (sizes.files + sizes.output),
  };
}
