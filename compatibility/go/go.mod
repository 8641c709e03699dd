module client

go 1.19

require yendor v1.0.0

replace yendor => ../../bindings/go
