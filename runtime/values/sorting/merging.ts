/** How timsort merges two runs that lie side by side. */

export type IsLess<T> = (left: T, right: T) => boolean;

/** MIN_GALLOP */
const WINS_TO_GALLOP = 7;

/** What is left of a run. */
interface Rest {
  start: number;
  end: number;
}

const lengthOf = ({ start, end }: Rest) => end - start;

export class Merger<T> {
  /** `min_gallop`, which falls while galloping pays. */
  private threshold = WINS_TO_GALLOP;

  constructor(
    private readonly items: T[],
    private readonly isLess: IsLess<T>,
  ) {}

  /** merge_at. The items at either end that are already in place take no part. */
  merge(start: number, middle: number, end: number): void {
    const [left, right] = [
      { start, end: middle },
      { start: middle, end },
    ];
    left.start = this.gallop(this.at(middle), "after", left, true);
    if (left.start === middle) return;
    right.end = this.gallop(this.at(middle - 1), "before", right, false);
    if (right.end > middle) this.interleave(left, right, lengthOf(left) <= lengthOf(right));
  }

  private at(position: number): T {
    return this.items[position] as T;
  }

  /** gallop_left and gallop_right: where `key` belongs in a run, before or after the items that equal it. */
  private gallop(key: T, side: "before" | "after", { start, end }: Rest, fromStart: boolean): number {
    const follows = (position: number) =>
      side === "before" ? this.isLess(this.at(position), key) : !this.isLess(key, this.at(position));
    let [low, high] = [start, end];
    for (let offset = 0; offset < end - start; offset = 2 * offset + 1) {
      const position = fromStart ? start + offset : end - 1 - offset;
      const isPast = follows(position);
      if (isPast) low = position + 1;
      else high = position;
      if (isPast !== fromStart) break;
    }
    while (low < high) {
      const middle = (low + high) >> 1;
      if (follows(middle)) low = middle + 1;
      else high = middle;
    }
    return high;
  }

  /** merge_lo when going forwards, and merge_hi otherwise. */
  private interleave(left: Rest, right: Rest, forwards: boolean): void {
    const [first, taken] = [left.start, [] as T[]];
    const [shorter, longer] = forwards ? [left, right] : [right, left];
    const nextOf = (run: Rest) => this.at(forwards ? run.start : run.end - 1);
    /** Tells whether there is more to compare. The last item of the shorter run is known to go last. */
    const take = (run: Rest, count = 1) => {
      for (let moved = 0; moved < count; moved++) taken.push(this.at(forwards ? run.start++ : --run.end));
      return lengthOf(longer) > 0 && lengthOf(shorter) > 1;
    };
    const winsOf = (run: Rest, other: Rest) => {
      const place = this.gallop(nextOf(other), run === left ? "after" : "before", run, forwards);
      return forwards ? place - run.start : run.end - place;
    };

    const takeSingly = () => {
      for (let streak = 0, last: Rest | undefined; streak < this.threshold; ) {
        const winner = this.isLess(nextOf(right), nextOf(left)) ? longer : shorter;
        [streak, last] = [winner === last ? streak + 1 : 1, winner];
        if (!take(winner)) return false;
      }
      return true;
    };
    const takeInStrides = () => {
      this.threshold++;
      for (let most = WINS_TO_GALLOP; most >= WINS_TO_GALLOP; ) {
        this.threshold = Math.max(this.threshold - 1, 1);
        const leftWins = winsOf(left, right);
        if (!take(left, leftWins) || !take(right)) return false;
        const rightWins = winsOf(right, left);
        if (!take(right, rightWins) || !take(left)) return false;
        most = Math.max(leftWins, rightWins);
      }
      this.threshold++;
      return true;
    };

    let rests = [left, right];
    try {
      for (let goesOn = take(longer); goesOn; ) goesOn = takeSingly() && takeInStrides();
      rests = [right, left];
    } finally {
      const rest = rests.flatMap(({ start, end }) => this.items.slice(start, end));
      const merged = forwards ? taken.concat(rest) : rest.concat(taken.reverse());
      for (const [offset, item] of merged.entries()) this.items[first + offset] = item;
    }
  }
}
