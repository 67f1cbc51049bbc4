# The depot's settings.
