interface Closable {
  close(): Promise<void>;
}

/** Lends out members one job at a time, and opens more of them while jobs have to wait. */
export class Pool<Member extends Closable> {
  private readonly members: Promise<Member | undefined>[] = [];
  private readonly idle: Member[] = [];
  private readonly waiting: ((member: Member) => void)[] = [];
  private isClosed = false;

  constructor(
    first: Member,
    private readonly open: () => Promise<Member>,
    private readonly size: number,
  ) {
    this.members.push(Promise.resolve(first));
    this.idle.push(first);
  }

  async use<Result>(job: (member: Member) => Promise<Result>): Promise<Result> {
    const member = this.idle.pop() ?? (await this.nextFree());
    try {
      if (this.isClosed) throw new Error("The judge has been closed.");
      return await job(member);
    } finally {
      this.release(member);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.members.map(async (member) => (await member)?.close()));
  }

  private nextFree(): Promise<Member> {
    if (this.members.length < this.size && !this.isClosed) {
      const opened = this.open().then(
        (member) => {
          this.release(member);
          return member;
        },
        // The first member works, so one more that cannot start costs only speed.
        () => undefined,
      );
      this.members.push(opened);
    }
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private release(member: Member): void {
    const next = this.waiting.shift();
    if (next) next(member);
    else this.idle.push(member);
  }
}
