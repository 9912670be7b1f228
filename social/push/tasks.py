import threading

from celery import shared_task

from social.push import keys, reminders, sending, subscriptions

# So that services which hang cannot take all of a worker's threads.
_senders = threading.BoundedSemaphore(3)


@shared_task
def send_due() -> None:
    """It runs by the clock too, for retries and in case its call was lost."""
    if _senders.acquire(blocking=False):
        try:
            sending.send_due()
        finally:
            _senders.release()


@shared_task
def keep_up() -> None:
    keys.own()
    subscriptions.forget_ended()
    sending.forget_old()
    reminders.add_due()
