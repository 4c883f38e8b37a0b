"""The character controller: one input, and the colliders nearby, take a state to the next.

It knows nothing of levels. The server runs these kernels, and clients run the same ones as WebAssembly.
"""
