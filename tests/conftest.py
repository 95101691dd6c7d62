import signal

# A run in the background inherits an ignored SIGINT, and would pass it on to the tests of Ctrl-C.
signal.signal(signal.SIGINT, signal.default_int_handler)
