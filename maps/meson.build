# The shipped maps.
