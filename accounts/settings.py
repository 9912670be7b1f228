"""The settings that concern accounts. The site's settings take them all."""

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.backends.ThrottledBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_REDIRECT_URL = "/"
SESSION_ENGINE = "accounts.sessions"

ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_FORMS = {
    "add_email": "accounts.forms.AddEmailForm",
    "login": "accounts.forms.LoginForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "signup": "accounts.forms.SignupForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_CHANGE_EMAIL = True
# Whoever can change the email address can reset the password.
ACCOUNT_REAUTHENTICATION_REQUIRED = True
# This lets two accounts give one address. The forms refuse it once either has confirmed it.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# allauth's limits store raw addresses and fail when Redis does, so core.limits is used instead.
ACCOUNT_RATE_LIMITS = False

MFA_ADAPTER = "accounts.second_factor.adapter.Adapter"
MFA_FORMS = {
    "activate_totp": "accounts.second_factor.forms.ActivateAppForm",
    "add_webauthn": "accounts.second_factor.forms.AddPasskeyForm",
    "authenticate": "accounts.second_factor.forms.AuthenticateForm",
    "authenticate_webauthn": "accounts.second_factor.forms.AuthenticatePasskeyForm",
    "login_webauthn": "accounts.second_factor.forms.LoginPasskeyForm",
    "reauthenticate": "accounts.second_factor.forms.ReauthenticateForm",
    "reauthenticate_webauthn": "accounts.second_factor.forms.ReauthenticatePasskeyForm",
}
MFA_SUPPORTED_TYPES = ["recovery_codes", "totp", "webauthn"]
MFA_PASSKEY_LOGIN_ENABLED = True
# An address that is not confirmed is nobody's here, so it cannot be held hostage.
MFA_ALLOW_UNVERIFIED_EMAIL = True
# The code before and the one after, for a slow typist or a phone whose clock is out.
MFA_TOTP_TOLERANCE = 1
MFA_RATE_LIMITS = False
