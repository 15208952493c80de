"""Stands in for a person's browser: opens the address on loopback, and follows its redirects."""

import sys
from urllib.request import ProxyHandler, build_opener

if __name__ == "__main__":
    build_opener(ProxyHandler({})).open(sys.argv[1], timeout=30).close()
