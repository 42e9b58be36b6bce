import type { Judge } from "../judge/judge.js";
import { type FailingCase, type VariantRunner, variantRunner } from "../shrink/minimise.js";
import { needsOf, upTo, withoutNeed } from "../shrink/needs.js";

/** Finds out what one failure needs by taking things away from it. That costs a run each, far less than a shrink. */
export class Experiment {
  private readonly uses: ReadonlySet<string>;
  private readonly results = new Map<string, boolean>();
  private run: VariantRunner | undefined;

  constructor(
    private readonly judge: Judge,
    private readonly failing: FailingCase,
  ) {
    this.uses = needsOf(upTo(failing.case.program, failing.failure.difference));
  }

  usesAll(needs: readonly string[]): boolean {
    return needs.every((need) => this.uses.has(need));
  }

  /** Whether the differing step stops differing without any one of these. */
  async needsAll(needs: readonly string[]): Promise<boolean> {
    if (!this.usesAll(needs)) return false;
    for (const need of needs) {
      const isNeeded = this.results.get(need) ?? (await this.isCuredWithout(need));
      this.results.set(need, isNeeded);
      if (!isNeeded) return false;
    }
    return true;
  }

  private async isCuredWithout(need: string): Promise<boolean> {
    const { case: testCase, failure } = this.failing;
    this.run ??= await variantRunner(this.judge, this.failing);
    const remaining = await this.run(withoutNeed(upTo(testCase.program, failure.difference), need));
    return remaining?.difference.step !== failure.difference.step;
  }
}
