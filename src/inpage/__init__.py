"""The Python that runs in the reader's browser, beside fwdprop. It is not in the wheel."""
