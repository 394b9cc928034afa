from holdspace.cli.main import main

main()
