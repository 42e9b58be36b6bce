class Packet:
    def __buffer__(self, flags):
        print("buffer", flags)
        return memoryview(b"12")
    def __release_buffer__(self, view):
        print("release", view.tobytes())
class Broken(bytes):
    def __buffer__(self, flags):
        raise KeyError(flags)
packet, broken = Packet(), Broken(b"7")
bytes(packet)
float(packet)
int(packet, 10)
int.from_bytes(packet, "big")
b"1 2".split(packet)
b"1221".strip(packet)
b"0123".partition(packet)[::2]
b"12".center(4, packet)
b"12".endswith((b"x", packet))
b"12".removeprefix(packet)
b"12".count(packet)
b"12" == packet
broken.upper(), broken.find(b"7"), int(broken), b"7".startswith(broken), str(broken, "ascii")
broken + b""
b"".join([broken, b""])
b"7".find(broken)
memoryview(broken).nbytes
memoryview(1)
memoryview()
view = memoryview(b"abc")
view.obj, view.shape, view.format, view.itemsize, view.ndim, view[-1], view[1:].tobytes(), bytes(view), bool(view)
view[3]
view == b"abc", b"abc" == view, view != "abc", view == view[:2]
view < view
view.__buffer__(1)
view.__buffer__(4)
b"a".__buffer__(0).obj
b"a".__buffer__(1)
b"a".__buffer__()
b"a".__buffer__(2**40)
view.release()
repr(view)[:16], view == view, view == b"abc"
len(view)
with view: pass
