from types import SimpleNamespace
SimpleNamespace(a=1) != SimpleNamespace(a=2)
SimpleNamespace(a=1) < SimpleNamespace(a=2)
