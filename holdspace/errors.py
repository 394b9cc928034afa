"""Errors that a user can act on."""


class HoldspaceError(Exception):
    """A problem whose message names the cause and the fix. Front ends show it without a traceback."""


class InputError(HoldspaceError):
    """A file, name or reply that can't be used as given."""


class StoreError(HoldspaceError):
    """The data folder or its database can't be read or written."""


class ModelError(HoldspaceError):
    """A language model gave no usable answer."""
