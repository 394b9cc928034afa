"""The Textual front end. Text from people, files and models is always rendered literally, never as markup."""
