from mazescope.cli import main

main()
