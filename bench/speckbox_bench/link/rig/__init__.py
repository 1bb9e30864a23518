"""One core behind every interface, with the instruments that time it.

This gateware is only ever simulated. Its key can be read back, so no bitstream may carry it.
"""
