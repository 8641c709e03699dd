from yendor.command import main

main()
