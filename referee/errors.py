"""The errors that are shown to the user. Each message names the cause and the remedy."""

import errno

from referee.locale import _


class UserFacingError(Exception):
    """An error whose message is shown to the user. It ends a command with status 1."""


class BadArgumentError(UserFacingError):
    """A command was given an argument that it cannot use. It ends with status 2."""


class BadAnswerError(Exception):
    """A typed answer cannot be understood or accepted. The message says why, and what to type."""


def cause_of(error: OSError) -> str:
    """Return why a file could not be used, in the player's language where the cause is a common one."""
    causes = {
        errno.ENOENT: _("there is no such file or folder"),
        errno.EACCES: _("permission is denied"),
        errno.EPERM: _("permission is denied"),
        errno.EROFS: _("the disk is read-only"),
        errno.ENOSPC: _("the disk is full"),
        errno.EDQUOT: _("the disk is full"),
        errno.EBUSY: _("another program is using it"),
        errno.ENODEV: _("that name is a device's, not a file's"),
        errno.EINVAL: _("this system does not allow such a name"),
        errno.EISDIR: _("it is a folder"),
        errno.ENOTDIR: _("a file stands where a folder should be"),
        errno.EEXIST: _("a file stands where a folder should be"),
        errno.ENAMETOOLONG: _("the name is too long"),
    }
    return causes.get(error.errno or 0) or error.strerror or str(error)


def remedy_for(error: OSError) -> str:
    """Return a sentence that tells the user what to do about a file that could not be written."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _("Make room on the disk, or choose another place.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY):
        return _("Close the file if it is open, allow writing there, or choose another place.")
    return _("Choose another place or name.")
