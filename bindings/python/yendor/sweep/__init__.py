"""Runs the `yendor` command over many seeds or files, on Dask. See `python -m yendor.sweep -h`."""
