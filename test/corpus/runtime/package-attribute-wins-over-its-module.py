import collections
collections.abc = 5
from collections import abc
abc == 5
