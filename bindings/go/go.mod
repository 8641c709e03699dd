module yendor

go 1.19
