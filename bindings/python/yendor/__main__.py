from yendor._command import main

main()
