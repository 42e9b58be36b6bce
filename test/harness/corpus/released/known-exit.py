import sys
if hex(1) != "0x1": sys.exit(2)
1
