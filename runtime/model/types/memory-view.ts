/** The life of a `memoryview`: it holds a buffer until the last view of that is released. */

import { None, PyObject, types } from "../core.js";
import { newError, Unsupported, valueError } from "../errors.js";
import { watchForDeath } from "../lifetimes.js";
import { plural } from "../native/signatures.js";
import { BUFFER_FLAGS, type Buffer } from "../protocols/buffers.js";

export class MemoryView extends PyObject {
  isReleased = false;
  /** Set on the view that `__release_buffer__` is given for a built-in buffer, from which no other may be made. */
  private isRestricted = false;
  private exports = 0;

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
    this.exports++;
    return { contents, owner: this, callsBack: () => false, release: () => void this.exports-- };
  }

  /** _memory_release */
  release(): void {
    if (this.isReleased) return;
    // Whatever holds the export may have died, and CPython would have released it then.
    if (this.exports > 0)
      throw new Unsupported(
        `releasing a memoryview with ${plural(this.exports, "export")} that may have been collected`,
      );
    this.isReleased = true;
    this.siblings.delete(this);
    if (this.siblings.size === 0) this.buffer.release();
  }

  private requireUnrestricted(): void {
    if (this.isRestricted) throw valueError("cannot create new view on restricted memoryview");
  }
}
