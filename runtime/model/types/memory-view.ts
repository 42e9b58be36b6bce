/** The life of a `memoryview`: it holds a buffer until the last view of that is released. */

import { None, PyObject, types } from "../core.js";
import { newError, valueError } from "../errors.js";
import { requireAlive, watchForDeath } from "../lifetimes.js";
import { plural } from "../native/signatures.js";
import { BUFFER_FLAGS, type Buffer } from "../protocols/buffers.js";

export class MemoryView extends PyObject {
  isReleased = false;
  /** Set on the view that `__release_buffer__` is given for a built-in buffer, from which no other may be made. */
  private isRestricted = false;
  /** A token for each buffer that this view has lent. One that can be reached is still held. */
  private readonly loans = new Set<PyObject>();

  constructor(
    readonly buffer: Buffer,
    private readonly window = buffer.contents,
    /** The unreleased views of the buffer, as _PyManagedBufferObject counts them. */
    private readonly siblings = new Set<MemoryView>(),
  ) {
    super(types.memoryview);
    siblings.add(this);
    if (buffer.owner instanceof PyObject && buffer.owner.type !== types.bytes)
      watchForDeath(this, () => !this.isReleased && buffer.callsBack());
  }

  static restricted(contents: string): MemoryView {
    const view = new MemoryView({ contents, owner: None, callsBack: () => false, release() {} });
    view.isRestricted = true;
    return view;
  }

  /** CHECK_RELEASED */
  get contents(): string {
    if (this.isReleased) throw valueError("operation forbidden on released memoryview object");
    return this.window;
  }

  /** mbuf_add_view */
  derive(window = this.contents): MemoryView {
    this.requireUnrestricted();
    return new MemoryView(this.buffer, window, this.siblings);
  }

  /** memory_getbuf */
  export(flags: number): Buffer {
    const { contents } = this;
    this.requireUnrestricted();
    if (flags & BUFFER_FLAGS.writable)
      throw newError(types.BufferError, "memoryview: underlying buffer is not writable");
    if (flags & BUFFER_FLAGS.format && !(flags & BUFFER_FLAGS.shape))
      throw newError(
        types.BufferError,
        "memoryview: cannot cast to unsigned bytes if the format flag is present",
      );
    const loan = new PyObject(types.object);
    this.loans.add(loan);
    const release = () => void this.loans.delete(loan);
    return { contents, owner: this, holds: [loan], callsBack: () => false, release };
  }

  /** _memory_release */
  release(): void {
    if (this.isReleased) return;
    if (this.loans.size > 0) {
      requireAlive(this.loans, "releasing a memoryview that is held by another");
      throw newError(types.BufferError, `memoryview has ${plural(this.loans.size, "exported buffer")}`);
    }
    this.isReleased = true;
    this.siblings.delete(this);
    if (this.siblings.size === 0) this.buffer.release();
  }

  private requireUnrestricted(): void {
    if (this.isRestricted) throw valueError("cannot create new view on restricted memoryview");
  }
}
