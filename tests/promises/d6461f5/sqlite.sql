BEGIN;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
INSERT INTO "account_emailaddress" VALUES
(1,1,1,2,'regular@example.org');
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_ban" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reason" varchar(500) NOT NULL, "until" datetime NULL, "issued_at" datetime NOT NULL, "lifted_at" datetime NULL, "issued_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "lifted_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "for_cheating" bool DEFAULT 1 NOT NULL);
INSERT INTO "accounts_ban" VALUES
(1,'Played by a program',NULL,'2026-02-10 08:27:52.828000',NULL,4,NULL,5,1),
(2,'Played by a program',NULL,'2026-02-10 08:27:52.828000',NULL,4,NULL,13,1);
CREATE TABLE "accounts_formername" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(400) NOT NULL, "name_key" varchar(400) NOT NULL, "name_shape" varchar(400) NOT NULL, "until" datetime NOT NULL, "removed" bool NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_formername" VALUES
(1,'Rude Name','rude name','rude_narne','2026-02-10 08:27:52.828000',1,6),
(2,'First Name','first name','flrst_narne','2026-02-12 10:07:33.471000',0,10),
(3,'Gone Cheat','gone cheat','gone_cheat','2026-02-12 10:12:26.142000',0,13);
CREATE TABLE "accounts_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "username" varchar(20) NOT NULL UNIQUE, "name_key" varchar(400) NOT NULL UNIQUE, "name_shape" varchar(400) NULL UNIQUE, "removed_name_key" varchar(400) NOT NULL, "rename_reason" varchar(500) NOT NULL, "is_guest" bool NOT NULL, "is_private" bool DEFAULT 0 NOT NULL, "settings" text DEFAULT '{}' NOT NULL CHECK ((JSON_VALID("settings") OR "settings" IS NULL)), "logged_in_to_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_user" VALUES
(1,'pbkdf2_sha256$1000000$rso9pixaxJZd0hIWn30bNN$smPF9FQlu0jCyhfARxI62LAjufPtc477yTq2AyxkTJI=','2026-02-10 08:00:00',1,'',1,1,'2026-02-10 08:00:00','Owner','owner','owner','','',0,0,'{}',NULL),
(2,'pbkdf2_sha256$1000000$riSS83hSAZ7d5xF3SRytDd$4+xPjFngATYxvJNZa4iaZx2Ys93c8Sgl0KMUECv1E60=','2026-02-10 08:00:07',0,'regular@example.org',0,1,'2026-02-10 08:00:07','Regular','regular','regular','','',0,0,'{"felt": "green", "hand": "left", "prefers": "undo"}',NULL),
(3,'pbkdf2_sha256$1000000$EIiit8iELKKNfwc203jtjX$x6pIbTaCOTuF9GmhLS9AOkGyyRiW9ZfaSJt4sbgi6lM=','2026-02-10 08:00:14',0,'',0,1,'2026-02-10 08:00:14','Соперник 2','соперник 2','coπepʜᴎĸ_2','','',0,0,'{}',NULL),
(4,'pbkdf2_sha256$1000000$D95eb5TasBKiOV6nIbrfna$MB/LY4Gie4xzMLzJkAy4zoIxGAAEW6KZbEyDKK6qGng=','2026-02-10 08:00:21',0,'',1,1,'2026-02-10 08:00:21','Referee','referee','referee','','',0,0,'{}',NULL),
(5,'pbkdf2_sha256$1000000$IRRCeCu2CQtCUWPvvcvdpl$tT18eNp9Q4wOsvGlqTSXLcdboTvd1BA50cyZ6yA/BB8=','2026-02-10 08:00:28',0,'',0,1,'2026-02-10 08:00:28','Too Fast','too fast','too_fast','','',0,0,'{}',NULL),
(6,'pbkdf2_sha256$1000000$I5Oa6j450XVTKTIEA1c29w$gcjwZrccltr1dPu2c1D0Pv1acBNBr/Nmme7jhbEZJi4=','2026-02-10 08:00:35',0,'',0,1,'2026-02-10 08:00:35','Polite Name','polite name','pollte_narne','','Rude',0,0,'{}',NULL),
(7,'pbkdf2_sha256$1000000$LxzhQRfHNCMZO70SbqPXx9$F2bqVw/Xm7VumPClkOOnpsN/qApvZ9Jn1C9uFeZaj1U=','2026-02-10 08:00:42',0,'',0,1,'2026-02-10 08:00:42','Open Runner','open runner','open_runner','','',0,0,'{}',NULL),
(8,'pbkdf2_sha256$1000000$L70X4gfrFoMWfDUR1wpiHl$LnaRvOU/GHQh29r1/0J5jjxE1m6Nsixxwt6Q/SsNzhM=','2026-02-10 08:00:49',0,'',0,1,'2026-02-10 08:00:49','Shy Runner','shy runner','shy_runner','','',0,1,'{}',NULL),
(9,'pbkdf2_sha256$1000000$De1XPYfUIgBe58Wn3HGtVt$fJoBfmMR7nlNwCYpc3tDq4lacpPN6jx0RjoXisMZuOc=','2026-02-10 08:00:56',0,'',0,1,'2026-02-10 08:00:56','Trader','trader','trader','','',0,0,'{}',NULL),
(10,'pbkdf2_sha256$1000000$yNjhkvkVCb63gj1s7vHjzm$lIsx9PVvfntxnZk1adn3QJ+i1Y1Qu1L+5mNBFLwppxE=','2026-02-10 08:01:03',0,'',0,1,'2026-02-10 08:01:03','Second Name','second name','second_narne','','',0,0,'{}',NULL),
(11,'!tAqKgUShhAfjftoolVfhxSeINn6N3uTYAuLRQf50',NULL,0,'',0,0,'2026-02-10 08:01:10','Deleted #11','deleted #11','deleted_#ll','','',0,0,'{}',NULL),
(12,'!WjarX5mFcLL6s3z87QVLrrHXJPK4lvjq3D1Pxisr',NULL,0,'',0,0,'2026-02-10 08:01:17','Deleted #12','deleted #12','deleted_#l2','','',0,0,'{}',NULL),
(13,'!vcLkRKUpGi1vGe5URpV1LteaczjNRMJONZQCYbCW',NULL,0,'',0,0,'2026-02-10 08:01:24','Deleted #13','deleted #13','deleted_#l3','','',0,0,'{}',NULL),
(14,'!O2FeO1OykYBVN6PQfbMkA5UJzTELpeZWQXcJsaiS',NULL,0,'',0,0,'2026-02-10 08:01:31','Deleted #14','deleted #14','deleted_#l4','','',0,0,'{}',NULL),
(15,'!QzCty0KVQWuvvHDh3KGf7kFtebDLLJNpxzF8vSj9',NULL,0,'',0,1,'2026-02-10 08:01:38','SunnyScarab56','sunnyscarab56','sunnyscarab56','','',1,0,'{}',NULL),
(16,'!I57GLiky1wDWxFBIybMtqgqaZ6ZgRkdTxlbWfGqe',NULL,0,'',0,1,'2026-02-10 08:01:38','NobleJerboa26','noblejerboa26','noblejerboa26','','',1,0,'{}',NULL),
(17,'!yEwyHazC07zmrMvVcgbjmhWtJw7QdmKdVuC6TpqM',NULL,0,'',0,1,'2026-02-10 08:01:38','MerryJerboa81','merryjerboa81','rnerryjerboa8l','','',1,0,'{}',NULL),
(18,'!QBefaq5hAqJdhB4W88AuMJpVEh7Eth3Dv3eZKCYi',NULL,0,'',0,1,'2026-02-10 08:01:38','KindComet35','kindcomet35','klndcornet35','','',1,0,'{}',NULL);
CREATE TABLE "accounts_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_user_groups" VALUES
(1,4,1);
CREATE TABLE "accounts_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES
(1,'Moderators');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES
(1,1,1),
(2,1,2),
(3,1,3),
(4,1,4),
(5,1,5),
(6,1,6),
(7,1,7),
(8,1,8),
(9,1,9),
(10,1,10),
(11,1,11),
(12,1,12),
(13,1,13);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES
(1,1,'view_ban','Can view ban'),
(2,2,'view_user','Can view user'),
(3,3,'view_dailydeal','Can view dailydeal'),
(4,4,'view_game','Can view game'),
(5,5,'view_race','Can view race'),
(6,6,'view_report','Can view report'),
(7,7,'view_result','Can view result'),
(8,6,'ban_player','Can ban a player and lift a ban'),
(9,6,'cancel_race','Can cancel a race'),
(10,6,'close_report','Can resolve, dismiss and reopen a report'),
(11,6,'rename_player','Can force a rename'),
(12,6,'replace_daily','Can replace a future daily'),
(13,6,'void_result','Can void and restore a result'),
(14,8,'add_handicap','Can add handicap'),
(15,8,'change_handicap','Can change handicap'),
(16,8,'delete_handicap','Can delete handicap'),
(17,8,'view_handicap','Can view handicap'),
(18,9,'add_rating','Can add rating'),
(19,9,'change_rating','Can change rating'),
(20,9,'delete_rating','Can delete rating'),
(21,9,'view_rating','Can view rating'),
(22,10,'add_recordedrace','Can add recorded race'),
(23,10,'change_recordedrace','Can change recorded race'),
(24,10,'delete_recordedrace','Can delete recorded race'),
(25,10,'view_recordedrace','Can view recorded race'),
(26,11,'add_ratingchange','Can add rating change'),
(27,11,'change_ratingchange','Can change rating change'),
(28,11,'delete_ratingchange','Can delete rating change'),
(29,11,'view_ratingchange','Can view rating change'),
(30,12,'add_seek','Can add seek'),
(31,12,'change_seek','Can change seek'),
(32,12,'delete_seek','Can delete seek'),
(33,12,'view_seek','Can view seek'),
(34,13,'add_club','Can add club'),
(35,13,'change_club','Can change club'),
(36,13,'delete_club','Can delete club'),
(37,13,'view_club','Can view club'),
(38,14,'add_clubreport','Can add club report'),
(39,14,'change_clubreport','Can change club report'),
(40,14,'delete_clubreport','Can delete club report'),
(41,14,'view_clubreport','Can view club report'),
(42,15,'add_notice','Can add notice'),
(43,15,'change_notice','Can change notice'),
(44,15,'delete_notice','Can delete notice'),
(45,15,'view_notice','Can view notice'),
(46,16,'add_block','Can add block'),
(47,16,'change_block','Can change block'),
(48,16,'delete_block','Can delete block'),
(49,16,'view_block','Can view block'),
(50,17,'add_member','Can add member'),
(51,17,'change_member','Can change member'),
(52,17,'delete_member','Can delete member'),
(53,17,'view_member','Can view member'),
(54,18,'add_removal','Can add removal'),
(55,18,'change_removal','Can change removal'),
(56,18,'delete_removal','Can delete removal'),
(57,18,'view_removal','Can view removal'),
(58,19,'add_rating','Can add rating'),
(59,19,'change_rating','Can change rating'),
(60,19,'delete_rating','Can delete rating'),
(61,19,'view_rating','Can view rating'),
(62,20,'add_loss','Can add loss'),
(63,20,'change_loss','Can change loss'),
(64,20,'delete_loss','Can delete loss'),
(65,20,'view_loss','Can view loss'),
(66,21,'add_puzzle','Can add puzzle'),
(67,21,'change_puzzle','Can change puzzle'),
(68,21,'delete_puzzle','Can delete puzzle'),
(69,21,'view_puzzle','Can view puzzle'),
(70,22,'add_attempt','Can add attempt'),
(71,22,'change_attempt','Can change attempt'),
(72,22,'delete_attempt','Can delete attempt'),
(73,22,'view_attempt','Can view attempt'),
(74,23,'add_undogame','Can add undo game'),
(75,23,'change_undogame','Can change undo game'),
(76,23,'delete_undogame','Can delete undo game'),
(77,23,'view_undogame','Can view undo game'),
(78,24,'add_sitetext','Can add site text'),
(79,24,'change_sitetext','Can change site text'),
(80,24,'delete_sitetext','Can delete site text'),
(81,24,'view_sitetext','Can view site text'),
(82,25,'add_rivalry','Can add rivalry'),
(83,25,'change_rivalry','Can change rivalry'),
(84,25,'delete_rivalry','Can delete rivalry'),
(85,25,'view_rivalry','Can view rivalry'),
(86,26,'add_tally','Can add tally'),
(87,26,'change_tally','Can change tally'),
(88,26,'delete_tally','Can delete tally'),
(89,26,'view_tally','Can view tally'),
(90,27,'add_standing','Can add standing'),
(91,27,'change_standing','Can change standing'),
(92,27,'delete_standing','Can delete standing'),
(93,27,'view_standing','Can view standing'),
(94,28,'add_edition','Can add edition'),
(95,28,'change_edition','Can change edition'),
(96,28,'delete_edition','Can delete edition'),
(97,28,'view_edition','Can view edition'),
(98,4,'add_game','Can add game'),
(99,4,'change_game','Can change game'),
(100,4,'delete_game','Can delete game'),
(101,29,'add_process','Can add process'),
(102,29,'change_process','Can change process'),
(103,29,'delete_process','Can delete process'),
(104,29,'view_process','Can view process'),
(105,30,'add_deal','Can add deal'),
(106,30,'change_deal','Can change deal'),
(107,30,'delete_deal','Can delete deal'),
(108,30,'view_deal','Can view deal'),
(109,3,'add_dailydeal','Can add daily deal'),
(110,3,'change_dailydeal','Can change daily deal'),
(111,3,'delete_dailydeal','Can delete daily deal'),
(112,31,'add_review','Can add review'),
(113,31,'change_review','Can change review'),
(114,31,'delete_review','Can delete review'),
(115,31,'view_review','Can view review'),
(116,32,'add_move','Can add move'),
(117,32,'change_move','Can change move'),
(118,32,'delete_move','Can delete move'),
(119,32,'view_move','Can view move'),
(120,5,'add_race','Can add race'),
(121,5,'change_race','Can change race'),
(122,5,'delete_race','Can delete race'),
(123,33,'add_presence','Can add presence'),
(124,33,'change_presence','Can change presence'),
(125,33,'delete_presence','Can delete presence'),
(126,33,'view_presence','Can view presence'),
(127,6,'add_report','Can add report'),
(128,6,'change_report','Can change report'),
(129,6,'delete_report','Can delete report'),
(130,34,'add_seat','Can add seat'),
(131,34,'change_seat','Can change seat'),
(132,34,'delete_seat','Can delete seat'),
(133,34,'view_seat','Can view seat'),
(134,7,'add_result','Can add result'),
(135,7,'change_result','Can change result'),
(136,7,'delete_result','Can delete result'),
(137,35,'add_clearednickname','Can add cleared nickname'),
(138,35,'change_clearednickname','Can change cleared nickname'),
(139,35,'delete_clearednickname','Can delete cleared nickname'),
(140,35,'view_clearednickname','Can view cleared nickname'),
(141,36,'add_removal','Can add removal'),
(142,36,'change_removal','Can change removal'),
(143,36,'delete_removal','Can delete removal'),
(144,36,'view_removal','Can view removal'),
(145,2,'add_user','Can add user'),
(146,2,'change_user','Can change user'),
(147,2,'delete_user','Can delete user'),
(148,1,'add_ban','Can add ban'),
(149,1,'change_ban','Can change ban'),
(150,1,'delete_ban','Can delete ban'),
(151,37,'add_formername','Can add former name'),
(152,37,'change_formername','Can change former name'),
(153,37,'delete_formername','Can delete former name'),
(154,37,'view_formername','Can view former name'),
(155,38,'add_emailaddress','Can add email address'),
(156,38,'change_emailaddress','Can change email address'),
(157,38,'delete_emailaddress','Can delete email address'),
(158,38,'view_emailaddress','Can view email address'),
(159,39,'add_emailconfirmation','Can add email confirmation'),
(160,39,'change_emailconfirmation','Can change email confirmation'),
(161,39,'delete_emailconfirmation','Can delete email confirmation'),
(162,39,'view_emailconfirmation','Can view email confirmation'),
(163,40,'add_logentry','Can add log entry'),
(164,40,'change_logentry','Can change log entry'),
(165,40,'delete_logentry','Can delete log entry'),
(166,40,'view_logentry','Can view log entry'),
(167,41,'add_permission','Can add permission'),
(168,41,'change_permission','Can change permission'),
(169,41,'delete_permission','Can delete permission'),
(170,41,'view_permission','Can view permission'),
(171,42,'add_group','Can add group'),
(172,42,'change_group','Can change group'),
(173,42,'delete_group','Can delete group'),
(174,42,'view_group','Can view group'),
(175,43,'add_contenttype','Can add content type'),
(176,43,'change_contenttype','Can change content type'),
(177,43,'delete_contenttype','Can delete content type'),
(178,43,'view_contenttype','Can view content type'),
(179,44,'add_session','Can add session'),
(180,44,'change_session','Can change session'),
(181,44,'delete_session','Can delete session'),
(182,44,'view_session','Can view session');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES
(1,'4','Referee',2,'Appointed as a moderator. Reason: A teacher here',2,1,'2026-02-10 08:01:38'),
(2,'6','Rude Name',2,'Cleared the nickname Rude Nick. Reason: Not for a family',2,4,'2026-02-10 08:17:52.828000'),
(3,'2','Club Polite Club',2,'Renamed the club Rude Club to Polite Club. Reason: Not for a school',13,4,'2026-02-10 08:17:52.828000'),
(4,'11','Gone Trader',2,'Renamed the club Rude Club to Polite Club. Reason: Not for a school',2,4,'2026-02-10 08:17:52.828000'),
(5,'10','Too Fast: won, classic',2,'Voided the result of sei2rdh0iFXzJ356. Reason: Played by a program',7,4,'2026-02-10 08:27:52.828000'),
(6,'5','Too Fast',2,'Voided the result of sei2rdh0iFXzJ356. Reason: Played by a program',2,4,'2026-02-10 08:27:52.828000'),
(7,'5','Too Fast',2,'Banned for good. Reason: Played by a program',2,4,'2026-02-10 08:27:52.828000'),
(8,'1','Ban of Too Fast',2,'Banned for good. Reason: Played by a program',1,4,'2026-02-10 08:27:52.828000'),
(9,'13','Gone Cheat',2,'Banned for good. Reason: Played by a program',2,4,'2026-02-10 08:27:52.828000'),
(10,'2','Ban of Gone Cheat',2,'Banned for good. Reason: Played by a program',1,4,'2026-02-10 08:27:52.828000'),
(11,'6','Polite Name',2,'Renamed Rude Name to Polite Name. Reason: Rude',2,4,'2026-02-10 08:27:52.828000'),
(12,'7','Offensive name: Rude Name',2,'Resolved the report. Reason: Renamed',6,4,'2026-02-10 08:27:52.828000'),
(13,'2','Club Card Club',2,'Renamed the club Polite Club to Card Club. Reason: Gone Trader chose a dull one',13,4,'2026-02-12 10:12:26.142000'),
(14,'9','Trader',2,'Renamed the club Polite Club to Card Club. Reason: Gone Trader chose a dull one',2,4,'2026-02-12 10:12:26.142000');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES
(1,'accounts','ban'),
(2,'accounts','user'),
(3,'games','dailydeal'),
(4,'games','game'),
(5,'games','race'),
(6,'games','report'),
(7,'games','result'),
(8,'matching','handicap'),
(9,'matching','rating'),
(10,'matching','recordedrace'),
(11,'matching','ratingchange'),
(12,'matching','seek'),
(13,'social','club'),
(14,'social','clubreport'),
(15,'social','notice'),
(16,'social','block'),
(17,'social','member'),
(18,'social','removal'),
(19,'puzzles','rating'),
(20,'puzzles','loss'),
(21,'puzzles','puzzle'),
(22,'puzzles','attempt'),
(23,'practice','undogame'),
(24,'hosting','sitetext'),
(25,'leaderboard','rivalry'),
(26,'leaderboard','tally'),
(27,'leaderboard','standing'),
(28,'leaderboard','edition'),
(29,'games','process'),
(30,'games','deal'),
(31,'games','review'),
(32,'games','move'),
(33,'games','presence'),
(34,'games','seat'),
(35,'games','clearednickname'),
(36,'games','removal'),
(37,'accounts','formername'),
(38,'account','emailaddress'),
(39,'account','emailconfirmation'),
(40,'admin','logentry'),
(41,'auth','permission'),
(42,'auth','group'),
(43,'contenttypes','contenttype'),
(44,'sessions','session');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES
(1,'contenttypes','0001_initial','2026-02-10 08:00:00'),
(2,'contenttypes','0002_remove_content_type_name','2026-02-10 08:00:00'),
(3,'auth','0001_initial','2026-02-10 08:00:00'),
(4,'auth','0002_alter_permission_name_max_length','2026-02-10 08:00:00'),
(5,'auth','0003_alter_user_email_max_length','2026-02-10 08:00:00'),
(6,'auth','0004_alter_user_username_opts','2026-02-10 08:00:00'),
(7,'auth','0005_alter_user_last_login_null','2026-02-10 08:00:00'),
(8,'auth','0006_require_contenttypes_0002','2026-02-10 08:00:00'),
(9,'auth','0007_alter_validators_add_error_messages','2026-02-10 08:00:00'),
(10,'auth','0008_alter_user_username_max_length','2026-02-10 08:00:00'),
(11,'auth','0009_alter_user_last_name_max_length','2026-02-10 08:00:00'),
(12,'auth','0010_alter_group_name_max_length','2026-02-10 08:00:00'),
(13,'auth','0011_update_proxy_permissions','2026-02-10 08:00:00'),
(14,'auth','0012_alter_user_first_name_max_length','2026-02-10 08:00:00'),
(15,'accounts','0001_initial','2026-02-10 08:00:00'),
(16,'account','0001_initial','2026-02-10 08:00:00'),
(17,'account','0002_email_max_length','2026-02-10 08:00:00'),
(18,'account','0003_alter_emailaddress_create_unique_verified_email','2026-02-10 08:00:00'),
(19,'account','0004_alter_emailaddress_drop_unique_email','2026-02-10 08:00:00'),
(20,'account','0005_emailaddress_idx_upper_email','2026-02-10 08:00:00'),
(21,'account','0006_emailaddress_lower','2026-02-10 08:00:00'),
(22,'account','0007_emailaddress_idx_email','2026-02-10 08:00:00'),
(23,'account','0008_emailaddress_unique_primary_email_fixup','2026-02-10 08:00:00'),
(24,'account','0009_emailaddress_unique_primary_email','2026-02-10 08:00:00'),
(25,'admin','0001_initial','2026-02-10 08:00:00'),
(26,'admin','0002_logentry_remove_auto_add','2026-02-10 08:00:00'),
(27,'admin','0003_logentry_add_action_flag_choices','2026-02-10 08:00:00'),
(28,'accounts','0002_former_names','2026-02-10 08:00:00'),
(29,'accounts','0003_names_already_removed','2026-02-10 08:00:00'),
(30,'accounts','0004_private_profiles','2026-02-10 08:00:00'),
(31,'accounts','0005_bans_for_cheating','2026-02-10 08:00:00'),
(32,'accounts','0006_settings','2026-02-10 08:00:00'),
(33,'games','0001_initial','2026-02-10 08:00:00'),
(34,'games','0002_moderators_group','2026-02-10 08:00:00'),
(35,'games','0003_races_of_any_size','2026-02-10 08:00:00'),
(36,'games','0004_game_clock_ran_back','2026-02-10 08:00:00'),
(37,'games','0005_absences','2026-02-10 08:00:00'),
(38,'games','0006_two_games_alone','2026-02-10 08:00:00'),
(39,'games','0007_rated_races_and_own_sockets','2026-02-10 08:00:00'),
(40,'games','0008_game_recording','2026-02-10 08:00:00'),
(41,'games','0009_rooms','2026-02-10 08:00:00'),
(42,'games','0010_look_alikes_and_proofs','2026-02-10 08:00:00'),
(43,'games','0011_same_ranks','2026-02-10 08:00:00'),
(44,'games','0012_gave_up_label','2026-02-10 08:00:00'),
(45,'hosting','0001_initial','2026-02-10 08:00:00'),
(46,'leaderboard','0001_initial','2026-02-10 08:00:00'),
(47,'leaderboard','0002_edition','2026-02-10 08:00:00'),
(48,'matching','0001_initial','2026-02-10 08:00:00'),
(49,'practice','0001_initial','2026-02-10 08:00:00'),
(50,'puzzles','0001_initial','2026-02-10 08:00:00'),
(51,'sessions','0001_initial','2026-02-10 08:00:00'),
(52,'social','0001_initial','2026-02-10 08:00:00');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES
('b9apspq9qj4h3pg96w35koh3cwjpvswa','.eJxVi8EKwyAQRP_FcwmR6Ko99ht6l3V3xdKSQNRT6b_XQg7paYY3894qYm8l9ip7fLC6Kq0uZ5aQnrL-BiTa-trqdKA63cu-tfYSvh2nP7NgLUNLCweyIEFrBrDOip6dI8POspe05JyZ0ImMMkJDMATovYFAmL1Vny9vEDao:1vpifA:SVkuAV5BiORXOexRYZpheBwJz5pYoFGnP4s9ogQk3XQ','2027-02-10 08:00:00'),
('q9yn2tsc1agd70vry02jeqaeaghh7es2','.eJxVi0sOwiAQQO_C2jRQPkNdegb3ZJgZgtG0SYGV8e5q0oVu3-epEo5e02iypxurs5rV6ZdlpLusX4FE21h7mw7Upmvdt94fwpcj-jsrtvrZLLBEgMy2uGiWOXs2iy06lOyzY0FgjNqIFfKgYyiojQnMEKzV5Ei93l0SNbk:1vqVKx:bYU3cwNe44ut7GXW6buEjDe3-qVDpDXT6ORq4In5AWs','2027-02-12 11:58:23.691000'),
('btpu0d7sh6wf0vlafg6xhnp02kascjpg','.eJxVi0kKwjAUQO-StZTkZ9SlZ-g-5A8horTQpCvx7ip0ods3PFUu-2h577LlG6uLsur0y7DQXZavKETrvow-HahPc9vWMR7C1yP6O1vp7bOFkgDJs3HgvTZcnfFYY7CIlRAwMqSgRegcrCR0pJ1hco5TAIkV1OsNXE414g:1vqVKx:HEMteQzBgUgz5zkoxbVwsSFG1E05aswBQw7L04bLYA4','2027-02-12 11:58:23.691000'),
('4826727gjti56m69lt106lh0g5s7qjie','.eJxVi0sKwjAQhu-StRQnTPNw6Rnchz-TKRGlhSZdFe-uQhe6_R67Sdh6TVvTNd2LuRg2p1-WIQ-dvwIiyzb3NhyoDbe6Lr0_tVyP6O-saPWz2XGMUTyYxZHNSsoeIKJgvZ9AZwclOMAFYpniFLMvJXNQB4kjm9cbSB41uw:1vqTeK:qq1PefIdBO3Rrq5hwUUt1tk4CsltwwOtLCYwkPYrPvY','2027-02-12 10:10:16.564000'),
('igeik79prx1yq50vq8h82b1z3q3xrlzw','.eJxVi0sOwiAQQO_C2jR8hqm49AzdkxkGgtG0SYGV8e5q0oVu3-epIo1e42h5jzdRF-XV6ZcxpXtev4JS2sba23SgNi1133p_ZLke0d9ZqdXPlsVq1oCoDTkBZJ49l1CCSehmsd6RdoAQjJBDKoyF7NkCCBMXtOr1Bk2lNaU:1vpinp:FUl-ioW35gzJ14q6NVw2y11x3Y-qomTkdEANfm0zrr0','2027-02-10 08:08:57.607000'),
('ayupx6w9112p79k7hnay5cfyljoqkj4n','.eJxVyzEOwjAMheG7ZEZV4obUZeQM7JHtOAoCtVKTTIi7U6QOsH7v_S8TqbcSe9Ut3pO5mGBOv8YkD12-A4msfWl1OKgOt7KtrT01XY_TX1molj1LIes5W3AzjsmjB4fMipolCMyiE3sLmDUJWbBT9uMOQYUZHRCpeX8AalE2dA:1vqVLA:2LSKLl6_d_a7XbEC3iq5n0NYEWROTEKBaw1H6eLBjV8','2027-02-12 11:58:36.183000'),
('0pdqd7oszspfxt077q9oah5pq4macum4','.eJxVi70OwiAQgN-F2TQFChyOPoM7Oe64YDRtUmAyvruadND1-3mqhKPXNFrZ043VWQV1-mUZ6V7Wr0Cibay9TQdq07XuW--Pwpcj-jsrtvrZWJOfhTKLc0RQYBGIDIZtiOKdFRHwcxQ0FnU2OjsP0TI4lLKEuKjXG3vQNhg:1vqVK1:zWrdX_imsXZdTPWCpi3w3LmuyXjhad5Z69WCXWKD9EY','2027-02-12 11:57:25.237000'),
('x4qjoasnvh78cep6hhjalsdfv5lviqy9','.eJxVi70OwiAQgN-F2TRH4ZA6-gzu5Li7BqNpkwKT8d2tSQddv5-XSdRbSb3qlu5iLiaa0y_LxA9dvoKY1760OhyoDreyra09Va5H9HcWqmXfcJIwQpjZMZIAKYlaJ9ZSUHVjmCBGwOw9ZIkzSY7n3XuLFEAZ0Lw_Z3410w:1vqVK3:XpT_-AorN9RtjINChSi9rEYyUjKIWdIYM2yZgz6aQyU','2027-02-12 11:57:27.396000'),
('6yqysudoibdntp5ydg9o2n182pcqkdh6','.eJxVi7sOwiAUQP-F2TSAFwqOfkN3AvcRjKZNCkzGf1eTDrqex1OlPHpNo_GebqQuKqrTLysZ77x-RUbcxtrbdKA2LXXfen8wXY_o76y51c9GIFa0ADnh4DnORhcKGI1HAiOxuGJCYHQBBERb8KjP3mqZvUXOQb3ebYQ10w:1vqVKx:-R0RsZF03AH_7VYol2K3leqMNHpcYis70h80YNJVH3Q','2027-02-12 11:58:23.691000'),
('0yb5byhspcdhxfz30nm8ejnykhtc1isu','.eJxVi70OwiAQgN-F2TTgAYeOPoM7Oe6uwWjapMBkfHc16aDr9_M0mUaveTTd8k3M2ThrDr-wEN91-RpiXsfS27SjNl3rtvb-ULns0d9ZqdXPVgBTZElA6EFjSbOCQnIMCGTLLEHFiXrBmIROx0JoMaJTCSw-OPN6A4n8NlM:1vqVKO:ca2SDUDwjjbp0EPYfYNLd2RMDaCzO1X6t4_j0GXmS7U','2027-02-12 11:57:48.732000'),
('wnn6wl78ayu79ebpltkad64fpwfqzguy','.eJxVi0sOwiAQhu_C2jTMQGjHpWdwT_4OEIymTQpdGe-uJl3o9ns8TcTea9xb3uItmbMhMqdfOEPvefkaqK770ttwoDZc67b2_sjpckR_Z0Wrny2BgoVgtAVOghQ_iUMQLkqs4FzSDPbIiUQAUOLAMrEbrc9ayLzeiNk2Pg:1vqTaF:DdK335Ipb6MKUK3iwjuhn-S4_JkVGe0Tz9oyf5_xg9o','2027-02-12 10:06:03.884000'),
('82s51qvfgfjaztebd79pnrkdpem69iax','.eJxVjDsKwzAQBe-i2hj9tUmZM7gXK-0KhQQbLKkKuXswuIjbefPmIyKOXuNovMcnibtQWkz_MGF-8XosmPM21t7mE7V5qfvW-5vpcUqXZ8VWj2AK6LIhSVaVkJItxKQzyJvWQCBdQeXZWWavDBuEZADIFyBNLhgQ3x-PGTYj:1vqTeK:QjCUFpv6-RsUwfERReQz3m-ld9owh1SXRFb6ETKlFis','2027-02-12 10:10:16.564000'),
('kuefuab9rgzqw043ffbyd0dd3jpnda84','.eJxVjDsOwjAQBe_iGkUx6_WHkjOkt9brtYxAiRTbFeLuKFIKaOfNm7eKNHqNo8keH1ndlAZ1-YWJ-CnrsRDzNtbephO1aan71vtL8v2U_p6VWj2CJrDHPIsVH6wzOoHnGQMWBMcu20LigIJ3YjQQarTswVACdw22FPX5AltUNSI:1vpinx:b_2kbumRGYXJZ5qPbXuZ9MTF0antX7f8p89JLSfWe68','2027-02-10 08:09:05.765000'),
('f0pb2imemak12wg5fukyunwain5grfma','.eJxVi0sOwiAQhu_C2jRMSy249AzuyXTmJxhNmxRYGe9uTbrQ7fd4mcit5tgKtnhXczHkzOkXziwPLF_DImtbaukOVLpb3tZan9DrEf2dmUveN_RwE4lznogntWSRhIeRfUohQOnsrXWcdNwzK5iHPgFBvEoABTHvD4B3Nn0:1vpisJ:wkTUPAweBERTubBmLy7yrZsWYMz_I6-ZxGvmqM1KUFA','2027-02-10 08:13:35.129000'),
('15i6zk3fpd1qznto0j1z8ftpake874y5','eyJndWVzdCI6MTV9:1vqVLA:MCSMU97Gdqw8wL3BEVEJUnVgiaTrPeLhUVFkiW90gI4','2027-02-12 11:58:36.183000'),
('g9gcb20lsevffldohecty87gkynqvykd','eyJndWVzdCI6MTZ9:1vqVJt:GVWbiAvAw5n6briMjONDdSqf5AnxTuhHPiWqE48SZbY','2027-02-12 11:57:17.449000'),
('r922vohxq27oghu9xnssej0wy3c0jnb4','eyJndWVzdCI6MTd9:1vqTeK:dnZqJCYglLAKq5xfIbZ3ylwJb2uglT-GfFF5awRqGQQ','2027-02-12 10:10:16.564000'),
('wlz61lu4ev1lebzflij2b18u8jjdtipv','eyJndWVzdCI6MTh9:1vqVK5:ADdkokvKG9tMF3cSM8FedNzDNrq0lhsWBg3OkiWa5UI','2027-02-12 11:57:29.255000');
CREATE TABLE "games_clearednickname" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "nickname" varchar(20) NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_clearednickname" VALUES
(1,'Rude Nick',6);
CREATE TABLE "games_dailydeal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "date" date NOT NULL UNIQUE, "deal_id" bigint NOT NULL UNIQUE REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_dailydeal" VALUES
(1,'2026-02-10',2),
(2,'2026-02-12',33);
CREATE TABLE "games_deal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "rules" varchar(60) NOT NULL, "seed" varchar(64) NOT NULL UNIQUE, "commitment" varchar(64) NOT NULL, "cards" text NOT NULL, "chosen_winnable" bool NOT NULL, "verdict" varchar(10) NOT NULL, "line" text NOT NULL, "fewest_moves" smallint unsigned NULL CHECK ("fewest_moves" >= 0), "ease" real NULL, "searched" bool NOT NULL, "in_stock" bool NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "games_deal" VALUES
(1,'classic','a077c289f59d733b9fdcb20cc052891f82a49eb2d17d330572a94b62e0d865e6','5392934a764a13fb6c328c24b9257fdea2b8a5d94ff0896e38c5fff73e1b2308','TH JD AH 8C AD KS TD 6S KD KH 4H 7H AS 6D JC 6H QH 5H JS 4D 4S TC 7S 3H 8H 3C 9C 4C 9D 5C KC QC 5S 3S 8D QD 8S 6C 2S QS 9S TS 2D JH 9H 7D 2H 7C AC 3D 5D 2C',1,'winnable','21+23 draw 27+28 draw 24+29 draw draw draw draw draw 17+34 draw draw draw 22+37 draw draw draw draw 25+41 draw 18+42 draw draw draw 15+45 draw draw draw 16+48 10+26 draw draw draw recycle draw draw 12+31 draw draw draw draw draw draw draw 20+40 draw draw 19+44 11+13 8 draw 14+46 9 5 draw 7+47 draw 6+49 draw 3+50 draw recycle draw draw draw draw 4+35 draw draw 1+38 draw 2+39 draw draw recycle draw draw draw 0+33',NULL,NULL,0,0,'2026-02-10 08:01:40'),
(2,'classic','fcaabc5d927b10025939bd86cf440eb7e5ec0e325d59e63fdb0eb3b0a94b3efe','6f3c1869e86f03160062675eeefc0042e201a9b5141008b5d3980cf5f937e727','KC 7H TD KH 8S 6C 7D 5D 2D 9H 7C 9D 3S AD 6S 8C QC 9S JC 6D 3D KS JS 9C 6H QD AH TH 3C KD 5C QH 4H TS 2S JD TC 7S 4S AS 3H QS 2H 8D 4D 2C 4C JH 5S 5H 8H AC',1,'winnable','21 draw draw 29 draw draw draw draw draw 22+34 draw draw draw 24+37 draw 23+38 draw 16+39 draw draw draw draw draw 17+44 25+26 draw draw 11+46 18+45 12+27 7+15 10+19 draw draw draw draw draw recycle draw draw draw 13+31 draw draw 20+33 6+14 3 9+32 draw 8+35 4+30 1+5 2+28 0',54,0.815,1,0,'2026-02-10 08:03:36.110000'),
(3,'tri-peaks','e27c2f870bec72cf5866f33e630909207413de846d01c0f9e12a80e0ad52cb26','7611c162bf0bdb259e022034d95367610a803fcdb72f2fc2b432612ab713e3ac','QC TS 9D 4H 5S AS 7C 4C AC JC 3S 7H QH 9H 5C 2H 6H AD 2D 9C 6D KC 6S 5D 8H JS 7D TD 6C AH 9S 2C JH 7S TC JD KH 4S QS KD 8D 4D QD TH 3C 3H 8C 5H 3D 2S 8S KS',1,'winnable','23 20 26 22 draw 21 12 25 27 19 24 11 16 14 draw draw 17 15 8 18 10 7 draw draw draw 9 draw draw draw 4 3 draw draw 0 draw 13 draw draw draw draw draw draw 6 draw draw draw 5 draw 2 1',NULL,NULL,0,0,'2026-02-10 08:05:26.013000'),
(4,'golf,wrap','53f2206fff5d3d7a7d320b14151a40ee6446b474cf09d8574510f133054f22cd','c3ab064442f41808cd4b050fa70d5b61b0e4916bdd4db2facc51b940ab99fc02','TS 7C 5S QC 9D 3H 4D 9C AC QD 6C 7D TD QH 6D 7S 2C 3C 9H 4S JD AS 6H AH 8D KS 2S 7H KH TH KD 5H 3D 5D JS 4H JC 5C 8H TC 9S 4C 2H AD 3S 2D 8C 8S KC 6S JH QS',1,'winnable','31 draw 29 34 draw 22 33 draw 15 24 27 draw 20 13 28 8 30 23 26 17 19 32 16 21 25 9 draw 12 18 draw 5 6 2 10 1 14 11 draw draw draw draw draw 7 0 4 draw draw 3',NULL,NULL,0,0,'2026-02-10 08:05:41.764000'),
(5,'classic','eb448ebfcf398db6943a0792f3da29e7e2858a22eac9384e03145ed749bd30ef','6502e13508bbf3f5607345418c8e3480cf706d68641832504c08fc130b305848','2H 6C 8S 5D AH 8H 5S 8C JH AS TD 7C 4C JS KD 2D 3H 3S 8D 6D 5H 7H 4D KC 2C 3D 5C 7S TS QC 3C 4S QH 9H 6H 9D QD TC 2S 6S 7D 9C AC JC KH 9S JD AD QS 4H KS TH',1,'winnable','23 draw 25+28 draw draw draw draw draw 22+33 draw 27+34 draw draw draw 16+37 draw draw 21+39 draw draw draw draw 24+43 18+26 draw draw draw draw draw draw draw draw 17+51 11+19 recycle draw draw draw draw draw 12+35 7+20 14 draw draw 13+38 8+15 9+36 4+32 draw draw draw draw draw draw draw draw draw draw recycle draw draw 10+30 5+6 2+3 draw draw 1+40 draw draw draw draw draw 0+46',NULL,NULL,0,0,'2026-02-10 08:05:52.096000'),
(6,'classic','3d191cebca783bf21b5ce0e8602d53903059f1336fc51e155910fbc03c4c4bac','20681ec2e19de9fbfff30cefe38e9023333c2d120c700398624327bdf0516c3a','7S KC 4C 8S JS QS 7D 9D 3S QH KD AH 7C 9S TC JD TS 3C 8H 4D 3H 6C 6S 5H 4S JH 5C 2S 6D JC TH QC 8C 4H 5D KH TD QD AS KS 2H 6H 9H 2D 8D 7H 9C AD 5S 2C 3D AC',1,'winnable','draw draw 27+29 draw draw draw 26+32 draw draw draw 35 draw draw draw draw 39 draw draw draw draw 25+43 draw draw 22+45 draw 24+46 23+44 16+17 draw draw 18+48 12+21 draw 15+49 10 draw draw recycle draw draw 20+30 draw 11+31 7+19 6+28 draw 13+33 8+14 draw 3+34 draw draw draw 9+38 draw 4+40 1 draw draw draw 5+47 2+42 0+41',63,NULL,1,0,'2026-02-10 08:07:47.016000'),
(7,'classic','bc7a85a6ce8db8f7bc89089a89ba3b1e4c02b26bf9781a7ff568b5c3c89c96f1','d727ac1ba0277ef19d010c8ec95c0a786125e09c31420bece0b8b12e92fb0b71','KD KC 5D 3S JH 9H 7D TD KS TS 8S QC 5H 3D AS 4D 8D 2C 5S 6C QS 4C 7C 4S 4H 6S 7H 8C 9D 3H 9C QH 5C 7S JC JD 6H 6D QD AD TC KH AH 9S 2D AC 2S TH 3C 2H 8H JS',1,'winnable','draw 24+28 draw draw 23+30 draw draw 27+32 draw 25+33 draw 17+34 draw draw 26+36 19+22 draw draw draw 20+39 14+38 draw draw draw draw 21+43 draw draw draw draw draw draw draw 18+50 12+16 draw recycle draw draw draw draw draw 13+40 8 draw draw 11+42 draw draw draw draw draw 9+48 5+15 draw draw recycle draw 7+29 draw draw draw draw draw 4+44 2+10 draw draw draw draw draw recycle draw draw draw 6+37 draw draw draw draw 3+47 1 0',NULL,NULL,0,0,'2026-02-10 08:08:57.607000'),
(9,'classic','1debda5615345421f4703dffe0236b567a663da581314c1bd96f20894a4ae92d','58c254b78cfe800bdc975e63d48ad693c6cf8bba9eeced44645e1fab56e79d75','7H AS 6C 4C 9S 4S 6D AC QS TC JC 3S AH 6S JS 9C 5C QD 5D 5S AD JD 7D 2S KS 2H 9H KD 2D TD 3H 9D 5H 7C TS QC 8S 3C 4H 8D QH 2C JH 8C TH 4D KH 6H KC 3D 8H 7S',1,'winnable','21+23 24 27 draw draw draw draw draw draw draw draw draw draw draw 26+38 17+20 draw draw draw draw 25+42 draw 19+43 14+41 draw draw draw draw draw draw draw 18+50 13+22 9+49 draw recycle draw draw draw draw draw draw draw draw 12+35 draw 16+36 11+34 7+8 draw draw draw draw draw 15+45 draw draw draw draw recycle draw 10+28 draw draw draw 5+31 draw draw 6+33 3+4 draw draw draw 1+40 draw draw draw draw draw 2+51 recycle draw draw draw draw draw draw draw draw 0+47',NULL,NULL,0,0,'2026-02-10 08:09:14.903000'),
(10,'classic','57dc2131925f287340f5dc841e87e4f84ddecee34a76208f93b580d5e772bdea','282b23bdd811f4aefc1d5286f1406e67fbac13e029b0516a0b81cea2419a1d67','8H QH KS 9S 4H 5D 9C JC 6C 5C 6S 8C 3C 7D JH QC 9D 7H TH 5S 6D JD QS 2H 4D AS AD KD 8S 2D 3S 6H JS QD 4C 4S TS KH 9H 7S 8D TC 3H TD 5H AC 3D 7C AH 2C KC 2S',1,'winnable','27 draw draw 21+29 draw draw draw 23+32 draw 26+33 draw draw draw draw draw 24+38 draw 20+39 draw draw draw draw draw draw 22+45 15+25 draw 18+46 draw draw draw draw draw recycle draw 19+28 draw draw 17+31 draw 16+34 10+13 draw draw 12+36 draw draw draw draw draw draw draw 8+47 draw draw 14+49 draw draw recycle draw draw draw draw 9+40 5+11 draw draw draw draw draw draw draw 7+51 recycle draw draw 6+35 3+4 2 draw draw draw draw draw draw 1+48 0+44',NULL,NULL,0,0,'2026-02-10 08:11:27.491000'),
(11,'classic','7209960a3f0b239450a0c170a3b6671565a6d694911eaa8f25905275c075ac2a','4c25431edd739c4d97be710ac7992b02623c490a314a003ebba91a13d73e2228','9D 6D JH 4S 9C 4C 7D QC QD 8S 9H KC 8H AH QS 9S 5D JS AC QH 5S 6S 6C AS TS 5H 3C JC TH TC 2H KD 3D 2S 4D KH 4H 2C JD 7C 7S 2D 3S 6H 8D KS AD 5C 3H 8C TD 7H',1,'winnable','draw 26+28 draw draw 27+30 draw draw 24+32 draw draw draw draw draw draw draw 22+39 draw 21+40 draw draw draw draw 25+44 19+23 draw draw draw draw draw 20+49 14+18 draw draw recycle draw draw draw 17+33 12+16 11 7+13 draw 15+34 draw draw draw draw draw draw draw draw draw 8+46 draw 9+47 5+10 draw draw draw recycle draw draw draw draw draw draw draw draw draw 6+43 3+4 draw draw draw draw 1+51 recycle draw draw draw draw draw 2+37 0+36',NULL,NULL,0,0,'2026-02-10 08:13:35.129000'),
(12,'classic','e3ed1f7383ee052187d45955cd660637f0e7eab51c4329e2c812b4115c6f9038','4c78ac85b96da2b3588b7f1f737651280853c0aa6c3287a81fb6159975f4bbcb','6H 9H JD QC 6S TC JS 4H 9C 5C 4D 9D KH 3S AH 7D 4S AD 3C KC 9S KD QD 2S 8S AC JH 5S 2D 2H QS AS TD 5D 5H JC 4C QH 6D 8D 7S 3D 6C 8C KS 7H 7C 2C TH 3H 8H TS',1,'winnable','21 draw 26+28 draw draw 25+30 19 draw 22+31 draw draw 24+33 18+32 draw draw 23+35 draw draw 17+37 12 draw 15+38 draw 27+39 16+20 10+11 draw draw draw draw draw draw draw draw 6+47 draw 13+48 7+8 3+14 4+46 draw draw 9+50 5+49 draw recycle draw 2+29 draw draw 1+36 draw 0+40',NULL,NULL,0,0,'2026-02-12 10:00:01'),
(13,'classic','191ec6196649f860cb8ae0738b19e536734a91d91cb00bb1fd188c81dfacd10e','1565e70fae764989bf8d7cd696dfd5e8440b8384148e72615c3935432ca32700','6D 8D JC 5S 2D AC QH TH 4H 5C TC 2H 5H 6S 3D 9S 8C 7S 9C QD JS 6C TS JD QS 3C 5D 8H 9H 9D KC 4S 4C KD AS 3H 2S 7D JH AD 6H KS 2C QC TD KH AH 3S 7C 7H 8S 4D',1,'winnable','26+27 draw draw draw draw draw draw draw 24+34 draw 22+35 draw 23+36 draw 21+37 draw draw draw 17+40 draw draw draw draw 25+44 draw draw 19+46 draw draw draw draw draw 18+51 12+16 recycle draw draw draw draw 15+31 draw draw draw 11+38 draw draw draw draw draw draw 7+47 draw 13+48 draw draw recycle draw 8+28 4+20 10+14 draw draw draw draw draw 6+39 draw draw draw draw draw draw 3+50 1+9 recycle draw draw draw draw draw draw draw 5+43 2+42 draw draw 0+49',NULL,NULL,0,0,'2026-02-12 10:00:32.163000'),
(14,'classic','c9a1eafebfde9823d225810340aee40e7a33984cc6473cebfb51698292839220','56ea9be9bc08cd45dc267c8fbf459337bd76077ffa2fb3d262488a5c0e1016ea','JD 9C JS 3H 7S 6D 5H KD TD TC QD 6H 4S TS 5C 7D QS 8D 3C 2C KC JH 2S 3D AS 7H KS AC 4H 9D 9H QH AD TH KH 6C 7C AH 2H 6S 8S 8C 8H 9S JC 4D 4C 3S 5S 5D QC 2D',1,'winnable','26 draw draw draw draw 27+31 20 draw draw draw draw 25+35 19+21 draw draw draw draw draw 14+40 draw draw draw draw 22+44 draw draw draw draw draw draw 24+50 draw recycle draw draw draw draw draw 18+33 draw draw draw draw draw 15+39 draw draw draw draw draw draw 13+47 9+23 draw 17+48 draw draw recycle draw draw 12+29 draw draw 16+32 draw draw 11+36 7 draw 10+37 draw draw 6+41 3+8 4+5 2+38 draw draw draw 1+45 draw draw draw 0+51',NULL,NULL,0,0,'2026-02-12 10:01:01.997000'),
(15,'classic','85e67d85df8ae6a615176c2368d3a813ccf4fc3efad8845598e571a0c7529da3','6c93d4c5a2135e1f40bb6cefa13b55a9cc4679ff790a8656c4a80001f6ad531f','QD 6C JH 3D TS 2S 4S TH 5D 7H KD 9S AS AD 8H 3S KS 8C 4D 3C 9C 7S QS 5H 8S JC AC 9D KC KH 8D QH JS 5S 6S TC 6D 4H JD 6H TD 5C 7C 4C AH 7D QC 2H 2C 3H 9H 2D',1,'winnable','draw draw draw 23+30 draw 26+31 draw draw 24+33 draw 21+34 draw draw draw 27+37 draw draw draw draw 17+41 draw draw draw draw draw draw 25+47 draw draw draw 18+50 12+22 16 draw recycle draw draw draw draw 19+35 draw draw draw draw 15+40 10 draw draw 11+43 6+20 draw draw draw 13+46 8+14 draw draw 7+49 3+4 draw recycle draw draw draw draw 9+36 5+32 draw draw draw 1+42 draw draw draw 2+48 draw recycle draw draw draw draw draw 0+44',NULL,NULL,0,0,'2026-02-12 10:01:33.102000'),
(16,'classic','cc95594cb07e800ea735260354af12f19226f126c99572208625510cf3caf5b4','51f7cb6a62122a15ed18a47c7a1e9abcc114cd5c1b3cbae8d6d1c7bbd1506013','8D 3C 7D TS AC 3S TC 3D 4S 3H 6S QH KH KC 7S JC 4D JH 9S AD 2S 9H QD AS 7C 5S 4H KS KD 8C 6D 9D 5H 4C 8H 9C JD 2C 6H TH JS 6C AH 2H TD 7H 5C QC 5D QS 2D 8S',1,'winnable','27 draw draw 25+29 draw 24+30 draw 26+31 draw draw 18+33 draw draw draw 20+36 draw draw draw draw draw draw 22+42 draw draw draw draw draw 23+47 draw draw draw 17+50 12 draw recycle draw draw draw draw 16+35 11+19 13 8+21 draw 15+37 draw 14+38 draw 9+39 draw draw draw draw draw 10+45 6+7 3+5 draw draw draw 4+49 draw recycle draw draw draw draw draw 2+41 draw draw 1+44 draw 0+46',NULL,NULL,0,0,'2026-02-12 10:02:04.233000'),
(17,'classic','fcf282cb624f7f19ce7a763670dee958c6dca5c5ff1787146292f2b2906018f2','f627e74ed8ccf3fc3cbeda47f2f758ba72447212fb3f56b2083cb75290b54235','5S 3H KC 5H QD 7C JS 9C 8D JH 9D 5C 7H QC 4S 7S AS 8H JD 8S AC 7D 6H TH 4H KH 6S TD 2S 3D TS 2H 6D 5D JC 4D 2D KS 3S 6C QS AH 8C QH 9H 9S AD TC 4C 3C KD 2C',1,'winnable','25 draw draw 27+29 draw draw draw 21+32 draw draw draw draw draw draw 23+38 draw draw draw draw draw draw 24+44 draw draw draw draw draw draw draw 18+51 recycle draw draw draw draw 17+33 12+22 15+26 draw draw draw draw draw draw 20+40 draw draw draw 16+43 11+19 draw 14+45 draw 13+46 draw draw 10+48 draw draw recycle draw 9+28 draw draw 6+31 draw draw 7+35 3+8 draw draw draw 5+39 draw 4+41 2 draw draw 1+47 0+42',NULL,NULL,0,0,'2026-02-12 10:02:36.305000'),
(18,'classic','9dd07b72318b3d5f3d63145d9ea6b2720a1b3cb7e78f5953d8b1408a4f21fc3d','bd40d852144a1611fd363d4fd5ea1e9e55061c0d1b7c44c34c84d219bc368052','4H KD 3S AH JC AD 7D 8H 8C TD 3D JS 2S 4D 6D 7C 5S JD JH TC 9D 4S 5D 9S AS 8D 3C 6S 9C 7S AC 6H 9H 2C 4C 2D 2H 8S TH KC 5H 5C QH TS QD 3H KH QC 6C KS 7H QS',1,'winnable','draw 21+28 draw 27+29 draw draw draw draw draw 23+34 draw draw draw 22+37 16+25 draw 26+38 draw draw draw draw 24+42 draw draw draw 19+45 draw draw draw 15+48 draw draw draw recycle draw draw draw draw 18+33 13+20 draw 17+35 11+12 draw draw draw 8+40 draw 7+41 draw draw draw draw draw draw 14+50 9+10 draw 5+51 recycle draw draw 6+31 draw draw 4+36 draw draw 2+43 draw 3+44 1 draw draw draw recycle draw draw 0+32',NULL,NULL,0,0,'2026-02-12 10:03:06.683000'),
(19,'classic','80f6785613904ab1e6c29933a61f452a9ae67832aa2456f66252649b9abb3e60','cee364106aef838641404600abd0e05bcfd823ff4f74fa74eba32ee69793180a','2H 5D JC AS KD 8S 2D 6D 7C 2C 5C KH 9H 8H TS TD 5H 6H 7D 2S AD KS 6C 4S QD TC 4D JD 7S QS AC 7H 3S 6S 9D 5S QC JS AH 9S JH QH 8C 3C TH 9C 3D 8D KC 4C 4H 3H',1,'winnable','21 draw 22+28 draw draw 24+30 draw draw 25+32 draw 18+33 draw 26+34 19+27 draw 13+35 draw 20+36 draw draw draw 23+39 draw draw draw 16+42 draw 15+43 draw draw draw 14+46 draw draw draw draw draw recycle draw draw 17+31 11 draw 9+37 draw draw draw draw draw draw draw draw 12+49 7+8 5+10 4 2+6 draw draw recycle draw 3+29 draw draw draw draw draw draw 1+47 draw draw draw recycle draw draw 0+40',NULL,NULL,0,0,'2026-02-12 10:03:36.808000'),
(20,'classic','462a6052f286d82ce674e17f7f496bf577591b983e32fb2daffde9501dcb0484','7c8e854ec49f2586d637fe1dcd5de3fece766c36adbe631786121fe1e05dd5bc','AS 9S 5H QC 2S 9D JD QH TH KC 5D 4S 3C QD 8D TS 2D JH 8S KS 4D 5C 7D 3H 9H TD 6S 3D 7C JS 2H AC AD 7S 6D 8H JC QS 7H 4H 2C 6H KH 5S TC 4C 8C 9C AH 3S 6C KD',1,'winnable','23+25 draw 26+28 19 draw draw draw draw draw draw 22+34 draw 21+35 draw 16+36 draw draw draw 24+39 draw 17+40 draw draw draw 18+43 12+15 draw 27+44 draw draw draw 20+47 10+14 draw 13+48 9 draw 8+49 5+11 draw draw recycle draw draw 6+30 draw 7+31 4+29 draw 3+32 draw draw draw draw draw draw 1+45 draw 2+46 draw draw recycle draw draw 0+37',NULL,NULL,0,0,'2026-02-12 10:04:08.597000'),
(21,'classic','143228bac2534169442d5cccacb69ff9716c2a2a20c47120caca477bca3951ba','7d2daa30ee6dbcdcd0ca1701acca9178b0c7c3852ad7003a777c32231a3bbd5e','6S 5C QH 3S 3D KC 8H TH 9S AC 7H 8C 5S 2S KS JS 3C 9C 7C 4D 6D JC 7S 9H JH QD TS 4C QC JD 4H 3H 8S 2D KD AS KH 6C AH 6H 8D QS TC 5H AD 9D TD 4S 5D 2H 2C 7D',1,'winnable','draw draw draw 23+30 draw draw draw 24+33 draw draw 25+35 draw draw 22+37 16+26 17+19 draw draw 18+39 draw 12+40 draw draw draw 11+43 draw draw 27+45 draw draw draw draw 21+49 draw 15+50 10+20 14 6+48 draw recycle draw draw 13+29 9+28 draw 7+31 draw draw draw draw draw draw 3+42 draw draw draw 8+47 5 4+46 2+44 draw recycle draw 1+32 draw draw draw draw draw 0+51',NULL,NULL,0,0,'2026-02-12 10:04:39.989000'),
(22,'classic','5313a02a27f20abe62184c06f0b67f4ccbe6b54798b259fb04ef0caa1481c860','80849890bad58d84353a0911cf8e0fa5e2944765e5151d332391d6e1b6eb29c7','TS 9H 7D QD 3H 6D 7C QS 7H 4S 6C 3S 2C 3C 5H AC KS 6S TH 8H 2H 2S QC 4C 8C 5S 8S JS AD JC QH 9S 9D 4H JD 5D KH 4D TC JH 6H KD 8D 7S KC 9C 5C AS 2D TD 3D AH',1,'winnable','draw 22+28 draw 21+29 draw 15+30 draw 23+31 16 draw draw draw draw 26+35 draw draw draw draw draw draw draw 25+42 draw draw draw draw 19+46 draw draw 27+48 draw draw draw recycle draw draw draw 20+34 14+24 draw draw draw draw draw draw draw 17+43 11+18 draw draw draw draw 13+49 draw draw recycle draw 9+32 draw draw draw draw draw 12+39 8+10 5+6 draw draw draw draw draw 7+47 draw draw 3+51 recycle draw draw draw draw 4+38 1+37 draw 2+40 draw draw draw draw 0+50',NULL,NULL,0,0,'2026-02-12 10:05:10.599000'),
(23,'classic','d2573fd6dd8cfb87648f6bae0a86e026d3645b752da317df360e731534efeed0','d08bce3c48dac4884897fde96f9d55a5e6508cc8653613d13a4cd29703872184','TC 7D 9D 9C AS 3D TH 5C KH 9S 2S 2H 3H 7S 5D QS 4H 8H 2C 6C 4S TS 3S QC TD 7C 5H QD JS 9H KC 4D KD KS AC AH 5S AD 8S 4C JD 7H QH 6S 6D 8C JH JC 8D 2D 6H 3C',1,'winnable','22+24 draw draw draw draw draw draw draw 27+34 draw 23+35 draw 17+36 draw draw 26+38 draw draw draw draw draw 25+43 draw draw draw 18+46 12+21 draw draw draw draw draw recycle draw draw 20+29 draw draw draw draw draw 15+37 draw draw draw 19+41 draw draw 13+44 8 draw 14+45 9+16 draw 11+47 draw 7+48 4+42 10+40 5+6 3+39 draw draw 1+50 draw recycle draw draw draw 2+31 draw draw draw draw 0+51',NULL,NULL,0,0,'2026-02-12 10:05:28.627000'),
(24,'classic','dc06c751cc979d1fe8803d067dce1ab110f5f3e00a5f4d26caab98fa4839ca90','818dd6cb00626dd5189786105a0687ca9bc9f2c29f0a52c3690da987d05c87f5','TD KD 9D TH AH 4H QH 8D TS 7D 9S QC JH 7C 5H 6S 8C QS 8H AS JS TC 3C 2H 6C 9C 2C 3H 7S 5D 4S 8S 3S AD KS 2S 6H KC JD 9H 4C 4D QD 5C 2D 5S 3D JC 7H AC KH 6D',1,'winnable','draw 24+28 draw draw 25+30 18+29 draw draw 21+32 draw draw draw draw draw draw 26+38 draw draw draw draw 19+42 draw draw draw draw draw 23+47 draw draw 17+49 draw draw 13+51 recycle draw draw draw draw 12+35 8+22 draw draw draw draw draw draw 16+43 draw draw draw draw 15+48 draw recycle draw draw 11+33 draw draw draw draw draw 10+40 draw draw draw 7+45 4+6 3+27 1 20+44 draw draw recycle draw 14+31 draw draw 9+36 draw draw 5+39 draw 2+41 draw 0+46',NULL,NULL,0,0,'2026-02-12 10:05:46.870000'),
(25,'classic','a81c48d9472842657e88f9d2ddb4753367074149d43e87bf1cf79755daa88384','60ac17bf6340bf01d841cab8eb64246051f12f97261e012699e4a2d2aa699231','8C QH JC 2C 6D AD KH JS QS 7C TC 3D JH 6H QD 2D 9H 2H KC 2S AC 9S 8H 4C 9D TD 9C 8S 5C 5S QC 6S 7H 8D 3S 5D 4H AH 7S KS JD 4D KD AS 3C TS 4S 3H 5H 7D 6C TH',1,'winnable','21+23 draw 27+28 draw 22+29 draw draw draw draw draw 25+34 draw draw 26+36 draw draw draw draw draw 24+41 18 17+40 12+19 draw draw draw draw draw 16+46 11+45 7+15 10+44 6 draw draw draw 13+49 8+20 draw draw recycle draw draw draw 4+32 draw draw draw 14+37 draw draw draw draw draw draw draw 9+50 draw recycle draw 5+30 2+3 draw draw draw draw draw draw draw 1+43 draw draw 0+48',NULL,NULL,0,0,'2026-02-12 10:06:04.884000'),
(26,'classic','166f090694c99efd1c6e618a68351ee223e374d6774857d8b7a1cd5821890c62','e07f6e05a59720aff29e33146e262c255cfd673802ad276817a8bc631cbb740f','5H 3H 4S 2C QS 7H 3S TC 7S TD 4C 5S JS 8D JH KC 2S 5D 4D 9S QD JD 7C KH 6S AH TS 3D 5C KS 2H QC 4H 9C 2D 6D AD KD 8H 8S JC 9H AS QH 6C 7D TH 8C 9D 3C AC 6H',1,'winnable','23 draw draw draw 21+30 draw 25+31 draw draw draw draw 22+35 15 draw draw draw draw draw 16+40 draw 10+41 draw draw draw draw 24+45 draw 27+46 draw 17+47 draw 18+48 draw 26+49 draw 20+50 draw recycle draw draw draw 19+32 draw draw 12+34 draw draw draw 11+38 6+7 3+14 draw draw draw draw draw recycle draw 13+28 draw draw draw draw draw draw draw draw 8+44 draw recycle draw draw draw 4+36 1+9 draw draw draw draw draw 5+51 recycle draw draw 2+33 draw draw 0+39',NULL,NULL,0,0,'2026-02-12 10:06:22.712000'),
(27,'classic','9325e2e1d1c63642afdd883cf21a3b22b47d17e83ebd2256f042bed195a66c4c','330bb3f3320687f0e5bf0f8e98067bdb9a39c8c86d70c20cb5d73640e4525e65','9C QH 4H 2C JC AC 2H 8H KH 5S 3C 8D 9S QS 3S 6S 5D 7S 2D 6D JD 7H 4D TH JS TD KC JH 5H KS AH TC 9D 4S 8C QC 3H 4C 7C 6H 2S 6C 3D AS 8S AD QD TS 7D 5C 9H KD',1,'winnable','26 draw draw draw draw draw 22+32 draw draw draw draw 25+36 draw draw 19+38 draw 21+39 draw 24+40 18+27 draw draw 23+42 17+41 12+37 draw 13+43 8 draw 16+44 draw draw draw draw 15+48 10+47 draw 11+49 6+20 draw draw recycle draw 7+28 3+4 draw draw 1+30 draw 14+31 draw draw 9+34 draw 5+35 draw draw draw 2+50 draw recycle draw draw 0+33',NULL,NULL,0,0,'2026-02-12 10:06:40.603000'),
(28,'classic','266418695af57af5fba2a649110c9f78b72cca47297a9f2e50d9fbb9ceabf55c','19d7d6276eeb020c9d9afddeea16a59964b55355bfdc5dab6e73f632403fe9b0','KD 9C QC 7S KH KC 4H 8S 8D 8H QD TS 9D 3S JS 5H 2C 2D 4C 6S TC 9S 5S TD 8C KS 7D JC 2S 6D 7H 7C AC AS 6H 4S QH AH JH 5C 9H QS 2H JD 3C 6C AD 3D TH 5D 3H 4D',1,'winnable','22+24 25 draw 27+28 draw 26+29 draw 19+30 draw draw draw draw draw 21+35 draw draw draw draw draw 18+40 draw draw draw draw 23+44 17+43 draw draw draw 20+47 draw 13+48 draw draw draw recycle draw draw draw draw draw draw draw 16+38 draw draw draw 14+42 9+15 draw draw 10+46 draw draw 11+50 6+12 8+49 5 draw recycle draw draw draw draw draw draw draw 7+39 4 2+37 draw draw 3+45 draw 1+51 0',NULL,NULL,0,0,'2026-02-12 10:06:58.499000'),
(29,'classic','081392d4aed3ca5c53de4a9cc9657043f8d6615a61da17acb164a8562af0cde8','ce9cfcf8a84caf5c6cfd8f5b8f4118703f75294154d17bdcf5ea36e9e741d9c9','3S 4D KC 8H 9S TH TC 2H 6S 5H QD 8S AD 5C 6C JD 9H KS 4C 8C 3C 9D 3H 8D JH 2C 7H KD TS 3D AH 4H 2D AC TD AS 2S 6H KH QC 5D 7D JC JS QH 6D 9C 7S QS 5S 4S 7C',1,'winnable','27 draw 22+28 draw draw draw 21+31 draw 24+32 draw draw draw draw 15+36 draw 26+37 draw draw draw 23+40 17 draw draw 25+42 16+18 draw draw 12+44 draw draw draw draw draw 19+49 11+13 draw draw 8+51 recycle draw draw 10+30 6+20 draw draw draw draw draw draw 14+41 draw 7+43 3+9 draw draw draw draw draw 4+50 recycle draw 5+29 2 draw draw draw draw draw draw draw 1+46 draw draw recycle draw draw 0+34',NULL,NULL,0,0,'2026-02-12 10:07:16.187000'),
(30,'classic','394a2e735b446f50c51a7778d68a07d42b288076bb25cc31616ddecea8923ffc','71db9c22295fc8b6b3428c37dbd2f417acd4f20c6683adcb0c8d4a09f7f3143b','4S 8C 3S 7D 5S JC 2C QC KC 8H TS 9D 2S 6S 5C 4H JH 5H 3D KS 6D AS AD 9C 2D KH JD 7C QS TC QD 7H AC 6H 5D 6C 4C 7S AH 9H 2H JS 3H TH 4D 8D 3C KD QH 8S TD 9S',1,'winnable','25 draw 22+28 draw draw 21+30 draw draw draw 27+33 draw draw draw 23+36 draw draw draw 15+39 draw 26+40 19 draw 24+41 draw draw 18+43 draw draw 17+45 12+16 11+44 10+42 7+38 20+37 draw draw draw draw 14+49 draw draw recycle draw draw 13+31 8 4+9 5+6 2+29 draw draw draw 3+35 1+34 draw draw draw draw draw 0+51',NULL,NULL,0,0,'2026-02-12 10:07:34.471000'),
(31,'classic','adc30970eedd83ff6acbf4422ea7dd49704fcbbc648573e90a1d017a7753ecb2','3d4b713b0c79c6a5ec422bbeb3d864174cf05c06c33d3fbe654c0361d533a228','2D 8H 9C 9D 4H AS JS QD 4D KS 9H AD 5C JH 3D QH TD 8C QC 6D 8S KD 3S 7S 4S 6C TH 5H 2S 7C 2H 4C JC 6H AH 5D QS 8D TC 3C 5S 3H 2C KC KH 9S 7H 6S 7D TS AC JD',1,'winnable','21 draw draw 25+29 draw draw draw draw 23+33 draw draw draw draw 27+37 draw 22+38 draw 26+39 draw draw 16+41 draw draw draw draw 24+45 draw 19+46 draw draw draw draw 18+50 draw recycle draw 13+28 draw draw draw draw 15+34 draw 17+35 12+20 8+10 draw 11+36 draw draw 6+42 draw draw draw draw draw 14+49 9 5+7 3+4 draw recycle draw draw 2+31 draw draw 1+40 0+32',NULL,NULL,0,0,'2026-02-12 10:10:16.564000'),
(32,'classic','355fa7942b746892aaf447f97625a1f53d0b2c9319ddb55c1e8c7fe6a92b26ca','2dcd25c5d004718e87cfffaa1bdc683f52623e8b0c31d2885943d02239a34e6e','6S 7D AH KD JD 5H QH JC 8H 8D 4D JH TS 2C 2D AC 4C 9C TD 6D QS 7C 4H 5D 6C 3D TC 3H 5S 9H 7H 7S AS 2S 8C KH KS AD 6H 3C 4S 3S 9S KC 9D JS 5C QD 8S QC 2H TH',1,'winnable','25+26 19+21 draw draw 22+29 draw 24+30 draw draw draw draw 23+34 draw draw draw draw draw 18+39 draw 17+40 draw 12+41 draw 16+42 draw draw draw draw draw 15+47 draw draw draw 11+50 7+13 draw 27+51 recycle draw 8+28 draw draw 20+32 draw 4+33 draw draw draw draw draw draw 10+44 draw 14+45 draw 9+46 draw 5+48 draw 2+49 recycle draw draw draw draw 6+37 3 draw 1+38 draw recycle draw 0+31',NULL,0.99,0,0,'2026-02-12 11:57:02'),
(33,'classic','83d71275f6b97b1dfa5cba64118671fd1266118d71eaf3a9fee44f41f4df6047','6cc72b99c8cf11ba9cc8a09ab0f637c67bd3694d56edc6a1fc149196615f1495','AD TC TS 4C 3C 3S 6C JH 8S 8H 8C JS KH TD 5D KS 6H 6S JC 4H AC AS 4S 9C 7S 5C 6D KD JD 4D 3H 2C AH 9S 2H QD 2S TH QH 5S 3D 8D 7C 9H KC QS 7H 5H QC 9D 2D 7D',1,'winnable','27 draw draw 23+29 draw draw draw draw 22+33 16+24 draw draw 21+35 15 draw draw draw draw 10+39 draw draw 25+41 draw 26+42 draw 19+43 draw draw 20+45 draw 17+46 draw draw draw draw 18+50 12 draw recycle draw draw 13+30 8+14 draw 11+31 draw draw 7+34 draw draw 4+37 draw draw draw draw 9+47 draw draw draw 6+51 3+49 1+5 recycle draw draw draw draw draw 2+40 0+38',NULL,0.425,0,0,'2026-02-12 11:57:06.139000'),
(34,'tri-peaks','29bd0543951a0046913e9e108274aca7fb9cc1f979c05ab13496502aafbabf27','db17a09672dbaccf6bc5b9e7412ec8861f952f86e1e2d3b2c8dc0bba99cf6882','5H 9D QH JC AD 3H 6D KH 5S TS TD AS 7H 9C KC 7C 2D 2H 2S KS TH 6C 8S 3D 7D 8D 4C 5D QD 6H QC 3S AH 7S JH 4D KD 9S 8H QS 4S 4H 5C 8C 3C JD JS 2C 6S AC TC 9H',1,'winnable','19 draw 24 25 15 21 27 26 23 16 draw 14 draw 17 draw draw 22 12 draw 20 13 10 draw 8 6 draw 11 7 4 18 5 draw 9 3 2 draw 1 draw draw 0',NULL,NULL,0,0,'2026-02-12 11:57:09.759000'),
(35,'golf,wrap','3644d41d6ec86593277c1f84eaaa3d3bdcb81562b6d8bbee7f7ace97b2cd09fb','9fc5ae0231c02b967b94bfa2986b10645f7da63d6d245c2ba0db67c48b52b620','9S KH JD 7H 4H 3H 7S 8S 8C TS JH TC 7C AD TH 4S 5D 5C 9C TD AC 5H 2S 8D QS 9D 9H 4C 6D AH 6H 2C JS KD 8H QH 5S KS QD 4D 3D 6C 2D KC 6S 2H 3C QC 7D AS 3S JC',1,'winnable','33 29 31 draw 28 21 draw 24 32 14 25 7 26 19 18 34 12 30 17 27 5 22 20 draw 10 11 0 23 draw 16 4 draw 15 draw 3 8 draw 13 1 draw draw 6 draw draw draw draw draw draw draw 9 2',NULL,NULL,0,0,'2026-02-12 11:57:17.449000'),
(36,'classic','a4ef07fb0e62315bc583062553ab0433bd6c3113bc9fb5a9075cd40f57b6b514','05d33ba5e552a3e5db04bfe3077bcc934c407098087d89ef744ed9bc0239a7a6','6D QC 7S TC AS JD 8S 4S TS 2C 9S KS 4D 7C 4C QS 5H KD 8D 7H 2D 3S 6C 3D 9D AH JH KC 5S JS 9C 8C QH 3H 4H 6H AC AD 2H 2S 5D KH QD 8H 5C 6S TD TH JC 7D 3C 9H',1,'winnable','27 draw draw draw draw draw 25+32 draw draw 24+34 draw draw draw draw 26+38 draw draw 18+40 draw draw draw draw draw 19+45 13+22 draw 23+46 17 draw 21+47 draw 20+48 draw draw draw 14+51 recycle draw draw 9+29 draw 12+30 draw 16+31 11 draw 8+33 draw draw 15+36 7+10 draw draw 5+39 draw draw 4+42 draw draw 6+44 draw draw 3+50 recycle draw draw 2+35 draw 1+37 draw draw draw 0+49',NULL,NULL,0,0,'2026-02-12 11:57:25.237000'),
(37,'classic','26a6fae8692535ace0ce2af01620e93a43c43ca73ae58df9d9e981dee1da12fb','f7da3f7592f0f0fbd4cad94f9d7386b67f3c2f062b4453b681afb9809fd13d6e','3C 4H 8D QH JH 4C AH JD 8S KC 7S QS 7H 2H 9D 2S 5S 2C 4D 5C 6H JC 3S AD 6S QD 9H TC 9S 2D 8C JS 3D QC AC KS 6C 8H 5D 3H TS KH 9C 6D 4S KD TH AS 7D 5H 7C TD',1,'winnable','draw draw draw draw draw 27+32 draw 23+33 draw draw draw draw draw draw draw 22+40 draw draw draw draw 26+44 draw draw draw draw 24+48 17+21 draw draw 20+50 draw recycle draw draw draw 16+30 draw 15+31 draw 11+34 draw draw 10+36 6+25 draw 19+37 draw draw draw draw 18+42 draw 12+43 7+13 draw draw draw 3+47 draw 8+49 draw recycle draw draw 4+29 1+14 9 5+28 draw draw 2+38 draw draw draw draw 0+46',NULL,NULL,0,0,'2026-02-12 11:57:27.396000'),
(38,'classic','f427ecc3165f7c0dc9b03bf50566b20635029d900e5bfe16e3ae9d100488b05f','a05b365608118867a946765ac8c4891d8b4a02dc4e024d400c4b085ef9ff5b69','4C TC QH 7D 2C 3D 8C AC 9S 6S 6H KS QC 8H AD JS AH QS JD 8S TD 6D 5S KC 4H 3C 2H 7H 5D KH 4D QD 2D TS JH 3S 7S 9H 9C 9D 3H AS 8D 6C TH 7C 2S 5H 4S JC 5C KD',1,'winnable','23 draw draw draw draw draw draw 25+33 draw 26+34 draw draw 21+36 draw 24+37 draw draw draw draw draw 22+42 16+17 11 draw 27+43 draw draw draw 18+46 draw 19+47 draw draw draw 13+50 draw recycle draw draw draw draw draw 15+32 draw 20+35 12+14 7+31 8+30 draw draw draw draw draw draw 10+45 draw draw 4+49 draw recycle draw 6+28 3+9 draw draw draw draw 1+40 draw draw 5+44 2+41 0+39',NULL,NULL,0,0,'2026-02-12 11:57:37.255000'),
(39,'classic','7f9d909c4ab0769434f5c65f2869e7205d819afb73eb18327649eebc198d03c6','891f24b5c49e7bd9ebb32207b7011a5830a30c75e7b804cefc6afbd4cbbeb60f','TH QC 2C 5D 9D JH 8D 9H 5S AS KS 2H 8S 5H 2D JC AC 3C 6C 7D 5C 6D KD 4S JS 6H 3D TD QH 6S QS 7S 3H AD 2S 8C JD KC 4D AH 4H KH 9C 7C TC 8H QD 7H 4C 3S 9S TS',1,'winnable','22 draw draw draw draw 25+31 draw 27+32 draw draw draw draw draw draw draw draw draw draw 23+42 draw 21+43 draw 26+44 draw 20+45 draw 16+46 draw draw draw draw draw recycle draw draw 19+29 14+24 draw draw draw draw draw draw draw draw draw draw draw 18+47 draw draw draw draw 17+51 11+15 12+13 10 6+8 recycle draw 9+28 draw draw draw 5+34 draw draw draw draw 7+38 draw draw 4+40 draw draw draw draw recycle draw draw draw 3+35 1+33 draw 2+36 draw draw draw draw draw 0+49',NULL,NULL,0,0,'2026-02-12 11:58:23.691000'),
(40,'classic','72dbf0a4f7a9dccea2d557f2b1b46951be326c49846b6cafc4d006a836975529','6e1a045720c5170d439ef5fd646196c3b7fb747e37242d34b122d33e30d5f182','8S 9S TH KH JC 9C 5C AC 6H 5H 2C 3H 2H KS KD 6D AD 6C 8D 5S 8H JS 9H 4D KC 7C 4H QH 2D 7S 5D TS 9D 2S 4C 3C QC JH QD 3D 7H AS TD JD 8C TC 7D 6S QS 3S AH 4S',1,'winnable','22+23 24 draw 21+28 draw 17+29 draw draw draw 26+32 draw draw draw draw 16+36 draw draw draw draw 15+40 draw 27+41 draw 11+42 draw 10+43 draw draw draw draw 25+47 6+18 19+20 13 14 draw draw draw draw recycle draw draw draw draw draw draw 12+37 draw 7+38 3 draw draw 9+44 draw draw 8+46 draw draw draw draw 5+51 recycle draw draw draw 4+33 draw 1+34 draw 2+35 draw draw draw draw draw recycle draw 0+30',NULL,NULL,0,0,'2026-02-12 11:58:23.691000'),
(41,'classic','644c1bf66806ed2e21799831362fcc565ae15b5fb2d81de385b2bdd3aa6249d2','067b8f33e48c73d42493e164e5f73a996e22ccdcbb0ec34996a020b227f1651c','KC KD QH 8D 3S JS 6C TH 2C JH AD 9C QS 6H 4C 5C AH 7H 5S 4H QD KH 6D 2D KS 9S 3H TC 2S QC TD 9H JC 2H JD 3C 7C 8H 4S 8C 5H 3D 6S 7D TS AS 5D AC 4D 8S 7S 9D',1,'winnable','21 24 draw draw draw 26+30 draw draw 23+32 draw draw draw 27+35 draw 22+36 draw 15+37 draw 25+38 draw 18+39 draw draw draw 17+42 draw draw draw 20+45 draw draw 12+47 draw draw draw draw 19+51 13+50 recycle draw draw 16+29 draw 14+31 9+28 draw draw 8+34 5+33 draw draw draw draw draw draw 11+48 draw recycle draw draw 7+41 draw draw 4+44 2+10 6+43 3+40 1 0',NULL,NULL,0,0,'2026-02-12 11:58:24.691000'),
(42,'tri-peaks','e41cf0a5ad96d7a9adc05cde2651ceaffc113beb85debf8d3f0352b9b8204e32','675eb5b757a5f7a13cd91f968122a2ebc7ddae0ff8dbd9ea90df7d9da211bafd','7C 5S KD 8C JC QS 6H 7H AD 6S 9D KS 4H 9C 2H 2S AH QH 4S 6D 3H 7S 2D TD QC JS 3S 4D 8D TS 9H AC AS JH KC 5C TC 7D 9S 3C 4C TH QD 6C 5H 8H JD 5D 8S 2C KH 3D',1,'winnable','21 19 draw 25 24 draw draw 15 20 27 26 22 16 11 17 draw draw 23 10 draw 8 14 draw 18 draw 4 draw 9 7 draw draw 12 draw draw 13 3 0 6 draw 2 5 draw 1',NULL,NULL,0,0,'2026-02-12 11:58:36.183000'),
(43,'classic','eb6346f857f04113bb2ceae6681275c08910cdb48cce23a95b0ed8d6fa2b4496','f57af166ac4913793f67ceec540529e7b9d2ffe10a733d9eee0a2a5b35eaf013','3H 2C QH 3D 8D 2D 2S 9S TH 5H 6H 8S 9H 4H 7H 7S AD 5D 5S 6D TS JD AH KC QC 9D 9C TC JC KS KH 7D JS 4D 3S 6C 2H JH 3C 5C QS AS KD TD 8H 8C 6S AC 4C 4S QD 7C',1,'winnable','23 draw draw draw draw draw draw 26+33 draw 27+34 draw draw 21+36 draw draw 20+38 draw draw 22+40 draw 24+41 draw draw draw 17+44 draw draw 15+46 draw draw 25+48 draw draw 16+50 draw 19+51 recycle draw draw draw draw 10+31 draw draw 14+35 draw draw 11+39 6+37 draw draw draw 18+45 draw draw 12+49 7+13 3+8 4+9 recycle draw 5+28 draw draw draw 1+32 draw draw draw 2+47 0+43',NULL,NULL,0,0,'2026-02-12 11:58:45.997000');
CREATE TABLE "games_game" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "public_id" varchar(16) NOT NULL UNIQUE, "kind" varchar(10) NOT NULL, "attempt" integer unsigned NULL CHECK ("attempt" >= 0), "pace" varchar(10) NOT NULL, "status" varchar(10) NOT NULL, "last_seq" integer unsigned NOT NULL CHECK ("last_seq" >= 0), "cleared" smallint unsigned NOT NULL CHECK ("cleared" >= 0), "cleared_ms" bigint unsigned NOT NULL CHECK ("cleared_ms" >= 0), "started_at" datetime NOT NULL, "ends_at" datetime NOT NULL, "time_ms" bigint unsigned NULL CHECK ("time_ms" >= 0), "daily_id" bigint NULL REFERENCES "games_dailydeal" ("id") DEFERRABLE INITIALLY DEFERRED, "deal_id" bigint NOT NULL REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NULL UNIQUE REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "clock_ran_back" bool DEFAULT 0 NOT NULL, "timed" bool DEFAULT 0 NOT NULL, "challenge_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "recording" text NULL CHECK ((JSON_VALID("recording") OR "recording" IS NULL)));
INSERT INTO "games_game" VALUES
(1,'DsdLVvsD2lP5xOm2','solo',NULL,'','won',80,28,114110,'2026-02-10 08:01:40','2026-02-17 08:03:34.110000',114110,NULL,1,2,NULL,0,0,NULL,NULL),
(2,'I0iJUQzpDszU4h9e','daily',1,'','won',67,28,93942,'2026-02-10 08:03:36.110000','2026-02-10 10:03:36.110000',93942,1,2,2,NULL,0,0,NULL,NULL),
(3,'dQH1FUKDKqwpvVFT','daily',1,'','resigned',9,4,10961,'2026-02-10 08:05:12.052000','2026-02-10 10:05:12.052000',11961,1,2,3,NULL,0,0,NULL,NULL),
(4,'DZVyTzh3nTMwYa3G','solo',NULL,'','resigned',8,7,12751,'2026-02-10 08:05:26.013000','2026-02-17 08:05:38.764000',13751,NULL,3,2,NULL,0,0,NULL,NULL),
(5,'YDHSd0otLch0eEv0','solo',NULL,'','resigned',6,4,7332,'2026-02-10 08:05:41.764000','2026-02-17 08:05:49.096000',8332,NULL,4,15,NULL,0,0,NULL,NULL),
(6,'VZVTUkwC0KhZm1Pm','solo',NULL,'gentle','won',74,28,112920,'2026-02-10 08:05:52.096000','2026-02-17 08:07:45.016000',112920,NULL,5,15,NULL,0,0,NULL,NULL),
(7,'KAQDoZJM9nYxc9g0','solo',NULL,'','resigned',21,5,32930,'2026-02-10 08:07:47.016000','2026-02-17 08:08:19.946000',33930,NULL,6,2,NULL,0,0,NULL,NULL),
(8,'ZR7Jp0UVfqlm1Fsj','challenge',NULL,'','resigned',14,5,15480,'2026-02-10 08:08:22.946000','2026-02-17 08:08:43.141000',21195,NULL,1,3,NULL,0,0,1,NULL),
(10,'sei2rdh0iFXzJ356','solo',NULL,'','won',83,28,6158,'2026-02-10 08:08:57.607000','2026-02-17 08:09:03.765000',6158,NULL,7,5,NULL,0,0,NULL,NULL),
(12,'OFrIlklH8Sh6LewV','solo',NULL,'','won',90,28,130588,'2026-02-10 08:09:14.903000','2026-02-17 08:11:25.491000',130588,NULL,9,7,NULL,0,0,NULL,NULL),
(13,'EyzATrVxVjTbxoIX','solo',NULL,'','won',87,28,125638,'2026-02-10 08:11:27.491000','2026-02-17 08:13:33.129000',125638,NULL,10,8,NULL,0,0,NULL,NULL),
(15,'RJFmWduAM2hm7szG','race',NULL,'','resigned',14,7,7018,'2026-02-12 10:00:04','2026-02-12 10:10:04',17163,NULL,12,2,1,0,0,NULL,NULL),
(16,'6nyPFRc8uWMzvgeA','race',NULL,'','resigned',16,8,16163,'2026-02-12 10:00:04','2026-02-12 10:10:04',18163,NULL,12,3,2,0,0,NULL,NULL),
(17,'n8bGAKVPrhacg1Ln','race',NULL,'','resigned',16,6,14515,'2026-02-12 10:00:35.163000','2026-02-12 10:10:35.163000',16834,NULL,13,2,3,0,0,NULL,NULL),
(18,'NfjAjGZg9v4Im6iw','race',NULL,'','resigned',14,5,6991,'2026-02-12 10:00:35.163000','2026-02-12 10:10:35.163000',15834,NULL,13,3,4,0,0,NULL,NULL),
(19,'Q58CCEZeojtm98nH','race',NULL,'','resigned',16,6,14379,'2026-02-12 10:01:04.997000','2026-02-12 10:11:04.997000',18105,NULL,14,2,5,0,0,NULL,NULL),
(20,'5Ll84rhC7gfxYHuc','race',NULL,'','resigned',14,6,7566,'2026-02-12 10:01:04.997000','2026-02-12 10:11:04.997000',17105,NULL,14,3,6,0,0,NULL,NULL),
(21,'nRZGvapsc33Dk9bk','race',NULL,'','resigned',14,4,6700,'2026-02-12 10:01:36.102000','2026-02-12 10:11:36.102000',17131,NULL,15,2,7,0,0,NULL,NULL),
(22,'GoYRt0IxlmK4E0Z3','race',NULL,'','resigned',16,5,15627,'2026-02-12 10:01:36.102000','2026-02-12 10:11:36.102000',18131,NULL,15,3,8,0,0,NULL,NULL),
(23,'RTX2aU77ezTRKymB','race',NULL,'','resigned',16,6,16671,'2026-02-12 10:02:07.233000','2026-02-12 10:12:07.233000',19072,NULL,16,2,9,0,0,NULL,NULL),
(24,'miZdeZAfmiHhE9jK','race',NULL,'','resigned',14,5,6909,'2026-02-12 10:02:07.233000','2026-02-12 10:12:07.233000',18072,NULL,16,3,10,0,0,NULL,NULL),
(25,'90L9OukT3jngTggk','race',NULL,'','resigned',16,4,14913,'2026-02-12 10:02:39.305000','2026-02-12 10:12:39.305000',17378,NULL,17,2,11,0,0,NULL,NULL),
(26,'qTGma3VUNJdTs39x','race',NULL,'','resigned',14,3,4698,'2026-02-12 10:02:39.305000','2026-02-12 10:12:39.305000',16378,NULL,17,3,12,0,0,NULL,NULL),
(27,'tSONJVSohIOufHj3','race',NULL,'','resigned',14,4,7765,'2026-02-12 10:03:09.683000','2026-02-12 10:13:09.683000',16125,NULL,18,2,13,0,0,NULL,NULL),
(28,'YDLLNPkGV37uk96b','race',NULL,'','resigned',16,6,14455,'2026-02-12 10:03:09.683000','2026-02-12 10:13:09.683000',17125,NULL,18,3,14,0,0,NULL,NULL),
(29,'n3sWLw0KgRDbOxDK','race',NULL,'','resigned',16,9,16789,'2026-02-12 10:03:39.808000','2026-02-12 10:13:39.808000',18789,NULL,19,2,15,0,0,NULL,NULL),
(30,'GCYzH4PHWgueau8q','race',NULL,'','resigned',14,8,8504,'2026-02-12 10:03:39.808000','2026-02-12 10:13:39.808000',17789,NULL,19,3,16,0,0,NULL,NULL),
(31,'mB4CKkMWq8ZtWw4L','race',NULL,'','resigned',16,7,15900,'2026-02-12 10:04:11.597000','2026-02-12 10:14:11.597000',18392,NULL,20,2,17,0,0,NULL,NULL),
(32,'Uowghu3polqyhhnA','race',NULL,'','resigned',14,6,8183,'2026-02-12 10:04:11.597000','2026-02-12 10:14:11.597000',17392,NULL,20,3,18,0,0,NULL,NULL),
(33,'RYgEPdlSlzF1OETB','race',NULL,'','resigned',14,4,7665,'2026-02-12 10:04:42.989000','2026-02-12 10:14:42.989000',16610,NULL,21,2,19,0,0,NULL,NULL),
(34,'jPTG7CG7xJpb46m7','race',NULL,'','resigned',16,8,15610,'2026-02-12 10:04:42.989000','2026-02-12 10:14:42.989000',17610,NULL,21,3,20,0,0,NULL,NULL),
(35,'2P8jQqR0rxEYlwTu','race',NULL,'','resigned',3,1,2418,'2026-02-12 10:05:13.599000','2026-02-12 10:15:13.599000',5028,NULL,22,9,21,0,0,NULL,NULL),
(36,'vaswygDaW2z3BolU','race',NULL,'','resigned',1,0,0,'2026-02-12 10:05:13.599000','2026-02-12 10:15:13.599000',4028,NULL,22,11,22,0,0,NULL,NULL),
(37,'Q6KtzZRSCwgJJa12','race',NULL,'','resigned',3,2,2258,'2026-02-12 10:05:31.627000','2026-02-12 10:15:31.627000',5243,NULL,23,9,23,0,0,NULL,NULL),
(38,'xc4FXgw2ZN4PPKwp','race',NULL,'','resigned',1,2,1629,'2026-02-12 10:05:31.627000','2026-02-12 10:15:31.627000',4243,NULL,23,11,24,0,0,NULL,NULL),
(39,'EhMgSFMxarIDv8n6','race',NULL,'','resigned',3,1,2606,'2026-02-12 10:05:49.870000','2026-02-12 10:15:49.870000',5014,NULL,24,9,25,0,0,NULL,NULL),
(40,'9oSkSutaOFFyLVij','race',NULL,'','resigned',1,0,0,'2026-02-12 10:05:49.870000','2026-02-12 10:15:49.870000',4014,NULL,24,11,26,0,0,NULL,NULL),
(41,'fyzsjuLncPc1SHQm','race',NULL,'','resigned',3,3,2828,'2026-02-12 10:06:07.884000','2026-02-12 10:16:07.884000',4828,NULL,25,9,27,0,0,NULL,NULL),
(42,'5GgXZzBAJMaWtPXs','race',NULL,'','resigned',1,2,1588,'2026-02-12 10:06:07.884000','2026-02-12 10:16:07.884000',3828,NULL,25,11,28,0,0,NULL,NULL),
(43,'UYJGuyOGBhSr34yA','race',NULL,'','resigned',3,1,2004,'2026-02-12 10:06:25.712000','2026-02-12 10:16:25.712000',4891,NULL,26,9,29,0,0,NULL,NULL),
(44,'htC3J4xgEnNcYyDA','race',NULL,'','resigned',1,1,1345,'2026-02-12 10:06:25.712000','2026-02-12 10:16:25.712000',3891,NULL,26,10,30,0,0,NULL,NULL),
(45,'1Y2YNGKnxnZcXGUh','race',NULL,'','resigned',3,1,1776,'2026-02-12 10:06:43.603000','2026-02-12 10:16:43.603000',4896,NULL,27,9,31,0,0,NULL,NULL),
(46,'KFvYqHiknsPzd76T','race',NULL,'','resigned',1,1,1439,'2026-02-12 10:06:43.603000','2026-02-12 10:16:43.603000',3896,NULL,27,10,32,0,0,NULL,NULL),
(47,'qoxkefhhMOWpv0Gg','race',NULL,'','resigned',3,3,2357,'2026-02-12 10:07:01.499000','2026-02-12 10:17:01.499000',4688,NULL,28,9,33,0,0,NULL,NULL),
(48,'lykuRwsckFl2Ewkq','race',NULL,'','resigned',1,2,1400,'2026-02-12 10:07:01.499000','2026-02-12 10:17:01.499000',3688,NULL,28,10,34,0,0,NULL,NULL),
(49,'NrCfCMgvKFIxAbRn','race',NULL,'','resigned',3,2,3284,'2026-02-12 10:07:19.187000','2026-02-12 10:17:19.187000',5284,NULL,29,9,35,0,0,NULL,NULL),
(50,'LhZANQkK4WvbEqjY','race',NULL,'','resigned',1,1,1670,'2026-02-12 10:07:19.187000','2026-02-12 10:17:19.187000',4284,NULL,29,10,36,0,0,NULL,NULL),
(51,'3vPTNFYsXg4lYNp9','race',NULL,'','resigned',14,5,13670,'2026-02-12 10:07:37.471000','2026-02-12 10:17:37.471000',15670,NULL,30,15,37,0,0,NULL,NULL),
(52,'YBtsr4IqSHKHT8eR','race',NULL,'','resigned',12,4,5982,'2026-02-12 10:07:37.471000','2026-02-12 10:17:37.471000',14670,NULL,30,16,38,0,0,NULL,NULL),
(53,'oIl0XJrz0rwzosDK','challenge',NULL,'','won',90,28,67476,'2026-02-12 10:08:10.141000','2026-02-12 10:18:10.141000',67476,NULL,9,2,NULL,0,1,12,'{"points": [[0, 0], [819, 2], [1997, 3], [3295, 4], [19612, 5], [21346, 7], [28347, 8], [31403, 9], [32138, 10], [44271, 11], [45498, 13], [47056, 14], [67203, 15], [71414, 16], [72768, 17], [74539, 19], [83786, 20], [95962, 21], [101761, 22], [105793, 23], [106806, 25], [110777, 26], [120566, 27], [130588, 28]], "status": "won", "time_ms": 130588, "seen": true}'),
(54,'bXkPQztTfv9hb5i1','challenge',NULL,'','resigned',16,5,22518,'2026-02-12 10:09:25.617000','2026-02-12 10:19:25.617000',23518,NULL,10,2,NULL,0,1,13,'{"points": [[0, 0], [1849, 1], [5041, 2], [9597, 3], [11361, 4], [20715, 5], [23676, 6], [34632, 7], [35625, 9], [39145, 10], [52312, 11], [56568, 12], [59097, 13], [61252, 15], [66730, 16], [78593, 17], [81466, 18], [93136, 19], [93680, 21], [107513, 22], [111950, 23], [112893, 25], [114248, 26], [124648, 27], [125638, 28]], "status": "won", "time_ms": 125638, "seen": true}'),
(55,'akfZqFrXcolVHIK8','challenge',NULL,'','resigned',12,3,12841,'2026-02-12 10:09:57.135000','2026-02-12 10:19:57.135000',19429,NULL,11,3,NULL,0,1,NULL,'{"points": [[0, 0], [2154, 1], [4239, 2], [8351, 3], [19543, 4], [22944, 5], [29421, 6], [30497, 8], [39043, 9], [40365, 11], [48722, 12], [49849, 14], [50858, 15], [51852, 17], [54526, 18], [71448, 19], [74819, 20], [77067, 22], [93685, 23], [95137, 25], [99986, 26], [111581, 27], [112699, 28]], "status": "won", "time_ms": 112699, "seen": true}'),
(56,'YxZ4sjKiSXN7P6jH','race',NULL,'','expired',12,3,13402,'2026-02-12 10:10:19.564000','2026-02-12 10:12:26.142000',126578,NULL,31,4,39,0,0,NULL,NULL),
(57,'5HfY9VEfkwwyB7cC','race',NULL,'','won',69,28,126578,'2026-02-12 10:10:19.564000','2026-02-12 10:14:26.142000',126578,NULL,31,17,40,0,0,NULL,NULL),
(58,'Hftd3dcSiIym7saN','race',NULL,'','expired',7,2,23355,'2026-02-12 10:10:19.564000','2026-02-12 10:12:26.142000',126578,NULL,31,16,41,0,0,NULL,NULL),
(59,'GDQDpg9ovPatUaXH','race',NULL,'','expired',3,1,29601,'2026-02-12 10:10:19.564000','2026-02-12 10:12:26.142000',126578,NULL,31,12,43,0,0,NULL,NULL),
(60,'8XuOxjNjPfAXpu1H','solo',NULL,'','playing',3,4,1381,'2026-02-12 11:57:02','2026-02-19 11:57:04.139000',NULL,NULL,32,2,NULL,0,0,NULL,NULL),
(61,'qqq5PWO0WEWhTlwc','daily',1,'','playing',3,1,520,'2026-02-12 11:57:06.139000','2026-02-12 13:57:06.139000',NULL,2,33,2,NULL,0,0,NULL,NULL),
(62,'UzROZBz6hHJFlD8K','solo',NULL,'','playing',3,2,2064,'2026-02-12 11:57:09.759000','2026-02-19 11:57:11.823000',NULL,NULL,34,15,NULL,0,0,NULL,NULL),
(63,'Qe7i26a9nGzDhiTJ','archive',1,'','playing',3,2,1626,'2026-02-12 11:57:13.823000','2026-02-19 11:57:15.449000',NULL,1,2,15,NULL,0,0,NULL,NULL),
(64,'rv0cdf1eliGr1DQj','solo',NULL,'','playing',3,3,1681,'2026-02-12 11:57:17.449000','2026-02-19 11:57:19.130000',NULL,NULL,35,16,NULL,0,0,NULL,NULL),
(65,'L84exusB95HhFhky','challenge',NULL,'','playing',3,3,2107,'2026-02-12 11:57:21.130000','2026-02-19 11:57:23.237000',NULL,NULL,1,6,NULL,0,0,1,NULL),
(66,'qoitBSdLQDuWyhhs','solo',NULL,'swift','playing',3,1,864,'2026-02-12 11:57:25.237000','2026-02-19 11:57:27.396000',NULL,NULL,36,7,NULL,0,0,NULL,NULL),
(67,'fZ3Sik62iU2gKiZq','solo',NULL,'','playing',3,0,0,'2026-02-12 11:57:27.396000','2026-02-12 12:07:27.396000',NULL,NULL,37,8,NULL,0,1,NULL,NULL),
(68,'bA60Octyf3fvo9al','solo',NULL,'steady','playing',3,1,775,'2026-02-12 11:57:37.255000','2026-02-12 12:07:37.255000',NULL,NULL,38,18,NULL,0,1,NULL,NULL),
(69,'4OtrnnxC6yDoix5I','challenge',NULL,'','playing',3,4,1664,'2026-02-12 11:57:47.068000','2026-02-12 12:07:47.068000',NULL,NULL,9,9,NULL,0,1,NULL,'{"points": [[0, 0], [819, 2], [1997, 3], [3295, 4], [19612, 5], [21346, 7], [28347, 8], [31403, 9], [32138, 10], [44271, 11], [45498, 13], [47056, 14], [67203, 15], [71414, 16], [72768, 17], [74539, 19], [83786, 20], [95962, 21], [101761, 22], [105793, 23], [106806, 25], [110777, 26], [120566, 27], [130588, 28]], "status": "won", "time_ms": 130588, "seen": true}'),
(70,'B0BXPvbNc7GSn2IR','challenge',NULL,'','playing',3,1,657,'2026-02-12 11:57:56.732000','2026-02-12 12:07:56.732000',NULL,NULL,10,10,NULL,0,1,NULL,'{"points": [[0, 0], [1849, 1], [5041, 2], [9597, 3], [11361, 4], [20715, 5], [23676, 6], [34632, 7], [35625, 9], [39145, 10], [52312, 11], [56568, 12], [59097, 13], [61252, 15], [66730, 16], [78593, 17], [81466, 18], [93136, 19], [93680, 21], [107513, 22], [111950, 23], [112893, 25], [114248, 26], [124648, 27], [125638, 28]], "status": "won", "time_ms": 125638, "seen": true}'),
(71,'2uwJiNf8Kw2kEnqV','race',NULL,'','playing',4,2,5941,'2026-02-12 11:58:27.691000','2026-02-12 12:08:27.691000',NULL,NULL,41,2,47,0,0,NULL,NULL),
(72,'yl1YEfLSgqVxwOZj','race',NULL,'','playing',2,2,3563,'2026-02-12 11:58:27.691000','2026-02-12 12:08:27.691000',NULL,NULL,41,3,48,0,0,NULL,NULL),
(73,'Zx2hf3h98lt7TlnF','race',NULL,'','playing',3,2,6062,'2026-02-12 11:58:39.183000','2026-02-12 12:08:39.183000',NULL,NULL,42,15,49,0,0,NULL,NULL),
(74,'NO0RlPVV349EwwBX','race',NULL,'','playing',2,2,3274,'2026-02-12 11:58:39.183000','2026-02-12 12:08:39.183000',NULL,NULL,42,6,50,0,0,NULL,NULL),
(75,'hH8TF9uEDfvRjPb4','race',NULL,'','playing',2,1,6030,'2026-02-12 11:58:48.997000','2026-02-12 12:08:48.997000',NULL,NULL,43,4,51,0,0,NULL,NULL),
(76,'mrEQfQid6i4j24ZV','race',NULL,'','playing',2,1,3254,'2026-02-12 11:58:48.997000','2026-02-12 12:08:48.997000',NULL,NULL,43,17,52,0,0,NULL,NULL),
(77,'7TKpSPHbotWHQ7aK','race',NULL,'','playing',2,1,8971,'2026-02-12 11:58:48.997000','2026-02-12 12:08:48.997000',NULL,NULL,43,16,53,0,0,NULL,NULL);
CREATE TABLE "games_move" ("seq" integer unsigned NOT NULL CHECK ("seq" >= 0), "text" varchar(8) NOT NULL, "at_ms" bigint unsigned NOT NULL CHECK ("at_ms" >= 0), "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("game_id", "seq"));
INSERT INTO "games_move" VALUES
(1,'21+23',755,1),(2,'draw',2865,1),(3,'27+28',4816,1),(4,'draw',5801,1),(5,'24+29',7242,1),(6,'draw',8596,1),(7,'draw',10334,1),(8,'draw',12333,1),(9,'draw',13011,1),(10,'draw',13565,1),(11,'17+34',15653,1),(12,'draw',16975,1),(13,'draw',18923,1),(14,'draw',19427,1),(15,'22+37',20773,1),(16,'draw',22644,1),(17,'draw',23579,1),(18,'draw',25875,1),(19,'draw',28088,1),(20,'25+41',28646,1),(21,'draw',29194,1),(22,'18+42',30723,1),(23,'draw',33007,1),(24,'draw',34231,1),(25,'draw',35143,1),(26,'15+45',36445,1),(27,'draw',37000,1),(28,'draw',37921,1),(29,'draw',39253,1),(30,'16+48',40695,1),(31,'10+26',41638,1),(32,'draw',42577,1),(33,'draw',43493,1),(34,'draw',44866,1),(35,'recycle',45917,1),(36,'draw',46458,1),(37,'draw',48549,1),(38,'12+31',50106,1),(39,'draw',51826,1),(40,'draw',52679,1),(41,'draw',55065,1),(42,'draw',57199,1),(43,'draw',57929,1),(44,'draw',59061,1),(45,'draw',60932,1),(46,'20+40',62783,1),(47,'draw',65062,1),(48,'draw',66364,1),(49,'19+44',68441,1),(50,'11+13',70215,1),(51,'8',71291,1),(52,'draw',72907,1),(53,'14+46',75084,1),(54,'9',77192,1),(55,'5',78652,1),(56,'draw',80271,1),(57,'7+47',80837,1),(58,'draw',81798,1),(59,'6+49',83813,1),(60,'draw',85100,1),(61,'3+50',85929,1),(62,'draw',87472,1),(63,'recycle',89308,1),(64,'draw',91090,1),(65,'draw',92302,1),(66,'draw',93636,1),(67,'draw',95102,1),(68,'4+35',97081,1),(69,'draw',98571,1),(70,'draw',99818,1),(71,'1+38',101248,1),(72,'draw',101804,1),(73,'2+39',102387,1),(74,'draw',104223,1),(75,'draw',106591,1),(76,'recycle',108218,1),(77,'draw',109466,1),(78,'draw',110290,1),(79,'draw',111744,1),(80,'0+33',114110,1),
(1,'21',1964,2),(2,'draw',3489,2),(3,'27+28',5624,2),(4,'draw',6565,2),(5,'draw',8041,2),(6,'draw',10351,2),(7,'26+31',11949,2),(8,'draw',13321,2),(9,'23+32',14333,2),(10,'draw',15874,2),(11,'20+33',18193,2),(12,'draw',18704,2),(13,'22+34',20693,2),(14,'15+30',22752,2),(15,'draw',24936,2),(16,'draw',26843,2),(17,'draw',28880,2),(18,'24+37',30365,2),(19,'draw',31932,2),(20,'17+38',33242,2),(21,'draw',33849,2),(22,'25+39',36002,2),(23,'draw',37585,2),(24,'draw',38465,2),(25,'draw',39924,2),(26,'18+42',41345,2),(27,'draw',42523,2),(28,'draw',43681,2),(29,'draw',45204,2),(30,'draw',46889,2),(31,'draw',48553,2),(32,'draw',49923,2),(33,'draw',50476,2),(34,'draw',51412,2),(35,'draw',52249,2),(36,'16+51',53859,2),(37,'10+19',55995,2),(38,'recycle',58012,2),(39,'draw',60026,2),(40,'draw',62077,2),(41,'draw',63062,2),(42,'12+36',65161,2),(43,'draw',66940,2),(44,'draw',67598,2),(45,'13+41',68130,2),(46,'draw',68658,2),(47,'draw',70594,2),(48,'11+44',71568,2),(49,'6+14',72276,2),(50,'7+43',73963,2),(51,'3',75117,2),(52,'draw',75749,2),(53,'draw',76552,2),(54,'9+46',78054,2),(55,'draw',78873,2),(56,'8+47',79892,2),(57,'draw',81744,2),(58,'4+48',83108,2),(59,'1+5',84220,2),(60,'draw',85620,2),(61,'draw',86165,2),(62,'recycle',87399,2),(63,'draw',88699,2),(64,'draw',89556,2),(65,'draw',90263,2),(66,'2+40',92473,2),(67,'0',93942,2),
(1,'21',897,3),(2,'draw',2548,3),(3,'27+28',4600,3),(4,'draw',5140,3),(5,'draw',5674,3),(6,'draw',6452,3),(7,'26+31',8318,3),(8,'draw',9122,3),(9,'23+32',10961,3),
(1,'23',1789,4),(2,'20',3324,4),(3,'26',4243,4),(4,'22',6597,4),(5,'draw',8613,4),(6,'21',10095,4),(7,'12',11019,4),(8,'25',12751,4),
(1,'31',1250,5),(2,'draw',2844,5),(3,'29',3954,5),(4,'34',5653,5),(5,'draw',6265,5),(6,'22',7332,5),
(1,'23',2339,6),(2,'draw',4503,6),(3,'25+28',5585,6),(4,'draw',7716,6),(5,'draw',8806,6),(6,'draw',11091,6),(7,'draw',13004,6),(8,'draw',14295,6),(9,'22+33',15274,6),(10,'draw',15790,6),(11,'27+34',17960,6),(12,'draw',18532,6),(13,'draw',20589,6),(14,'draw',22917,6),(15,'16+37',24501,6),(16,'draw',25327,6),(17,'draw',27476,6),(18,'21+39',29826,6),(19,'draw',31664,6),(20,'draw',33131,6),(21,'draw',34349,6),(22,'draw',35508,6),(23,'24+43',36399,6),(24,'18+26',38180,6),(25,'draw',39503,6),(26,'draw',40372,6),(27,'draw',41070,6),(28,'draw',42835,6),(29,'draw',43898,6),(30,'draw',45348,6),(31,'draw',46466,6),(32,'draw',48622,6),(33,'17+51',50831,6),(34,'11+19',51365,6),(35,'recycle',52247,6),(36,'draw',53370,6),(37,'draw',55745,6),(38,'draw',57732,6),(39,'draw',58876,6),(40,'draw',59781,6),(41,'12+35',61562,6),(42,'7+20',63654,6),(43,'14',65925,6),(44,'draw',67078,6),(45,'draw',69255,6),(46,'13+38',71061,6),(47,'8+15',72482,6),(48,'9+36',74854,6),(49,'4+32',75800,6),(50,'draw',77678,6),(51,'draw',78339,6),(52,'draw',79161,6),(53,'draw',81392,6),(54,'draw',82297,6),(55,'draw',84239,6),(56,'draw',85879,6),(57,'draw',87977,6),(58,'draw',89176,6),(59,'draw',90323,6),(60,'recycle',91376,6),(61,'draw',93524,6),(62,'draw',95172,6),(63,'10+30',97485,6),(64,'5+6',99671,6),(65,'2+3',100428,6),(66,'draw',101975,6),(67,'draw',102673,6),(68,'1+40',103247,6),(69,'draw',103886,6),(70,'draw',106032,6),(71,'draw',108029,6),(72,'draw',110103,6),(73,'draw',111251,6),(74,'0+46',112920,6),
(1,'25+27',1992,7),(2,'draw',3607,7),(3,'draw',4415,7),(4,'draw',5772,7),(5,'draw',7566,7),(6,'draw',8368,7),(7,'26+32',10474,7),(8,'draw',11801,7),(9,'draw',14134,7),(10,'draw',16166,7),(11,'35',17698,7),(12,'draw',19753,7),(13,'20+36',21298,7),(14,'draw',23150,7),(15,'draw',24247,7),(16,'draw',25141,7),(17,'39',26244,7),(18,'draw',26796,7),(19,'draw',28791,7),(20,'draw',31050,7),(21,'19+42',32930,7),
(1,'21+23',1108,8),(2,'draw',2351,8),(3,'27+28',3608,8),(4,'draw',4230,8),(5,'24+29',5333,8),(6,'draw',6976,8),(7,'draw',8342,8),(8,'draw',9317,8),(9,'draw',11309,8),(10,'draw',13287,8),(11,'17+34',15480,8),(12,'draw',17628,8),(13,'draw',19019,8),(14,'draw',20195,8),
(1,'draw',55,10),(2,'24+28',134,10),(3,'draw',201,10),(4,'draw',262,10),(5,'23+30',360,10),(6,'draw',412,10),(7,'draw',471,10),(8,'27+32',561,10),(9,'draw',640,10),(10,'25+33',736,10),(11,'draw',798,10),(12,'17+34',853,10),(13,'draw',934,10),(14,'draw',1024,10),(15,'26+36',1079,10),(16,'19+22',1140,10),(17,'draw',1230,10),(18,'draw',1300,10),(19,'draw',1363,10),(20,'20+39',1456,10),(21,'14+38',1542,10),(22,'draw',1593,10),(23,'draw',1643,10),(24,'draw',1731,10),(25,'draw',1799,10),(26,'21+43',1872,10),(27,'draw',1965,10),(28,'draw',2020,10),(29,'draw',2109,10),(30,'draw',2175,10),(31,'draw',2250,10),(32,'draw',2333,10),(33,'draw',2392,10),(34,'18+50',2449,10),(35,'12+16',2506,10),(36,'draw',2599,10),(37,'recycle',2664,10),(38,'draw',2749,10),(39,'draw',2841,10),(40,'draw',2921,10),(41,'draw',2977,10),(42,'draw',3037,10),(43,'13+40',3114,10),(44,'8',3200,10),(45,'draw',3289,10),(46,'draw',3380,10),(47,'11+42',3461,10),(48,'draw',3545,10),(49,'draw',3623,10),(50,'draw',3720,10),(51,'draw',3819,10),(52,'draw',3879,10),(53,'9+48',3944,10),(54,'5+15',4021,10),(55,'draw',4073,10),(56,'draw',4166,10),(57,'recycle',4228,10),(58,'draw',4317,10),(59,'7+29',4401,10),(60,'draw',4473,10),(61,'draw',4545,10),(62,'draw',4608,10),(63,'draw',4680,10),(64,'draw',4757,10),(65,'4+44',4808,10),(66,'2+10',4900,10),(67,'draw',4959,10),(68,'draw',5033,10),(69,'draw',5123,10),(70,'draw',5220,10),(71,'draw',5319,10),(72,'recycle',5370,10),(73,'draw',5455,10),(74,'draw',5534,10),(75,'draw',5614,10),(76,'6+37',5671,10),(77,'draw',5770,10),(78,'draw',5834,10),(79,'draw',5912,10),(80,'draw',5971,10),(81,'3+47',6025,10),(82,'1',6099,10),(83,'0',6158,10),
(1,'21+23',819,12),(2,'24',1997,12),(3,'27',3295,12),(4,'draw',4026,12),(5,'draw',4923,12),(6,'draw',7093,12),(7,'draw',7982,12),(8,'draw',10022,12),(9,'draw',12240,12),(10,'draw',12786,12),(11,'draw',14368,12),(12,'draw',14893,12),(13,'draw',15956,12),(14,'draw',17736,12),(15,'26+38',19612,12),(16,'17+20',21346,12),(17,'draw',21989,12),(18,'draw',23199,12),(19,'draw',25229,12),(20,'draw',26560,12),(21,'25+42',28347,12),(22,'draw',30288,12),(23,'19+43',31403,12),(24,'14+41',32138,12),(25,'draw',34002,12),(26,'draw',35167,12),(27,'draw',36692,12),(28,'draw',37837,12),(29,'draw',39726,12),(30,'draw',41312,12),(31,'draw',42027,12),(32,'18+50',44271,12),(33,'13+22',45498,12),(34,'9+49',47056,12),(35,'draw',49446,12),(36,'recycle',51154,12),(37,'draw',53026,12),(38,'draw',54929,12),(39,'draw',56813,12),(40,'draw',57691,12),(41,'draw',59945,12),(42,'draw',61587,12),(43,'draw',63069,12),(44,'draw',65350,12),(45,'12+35',67203,12),(46,'draw',69579,12),(47,'16+36',71414,12),(48,'11+34',72768,12),(49,'7+8',74539,12),(50,'draw',75414,12),(51,'draw',76914,12),(52,'draw',78703,12),(53,'draw',80304,12),(54,'draw',82648,12),(55,'15+45',83786,12),(56,'draw',85467,12),(57,'draw',87819,12),(58,'draw',89648,12),(59,'draw',91986,12),(60,'recycle',92615,12),(61,'draw',94992,12),(62,'10+28',95962,12),(63,'draw',98299,12),(64,'draw',99352,12),(65,'draw',99891,12),(66,'5+31',101761,12),(67,'draw',102558,12),(68,'draw',104538,12),(69,'6+33',105793,12),(70,'3+4',106806,12),(71,'draw',107644,12),(72,'draw',108283,12),(73,'draw',110258,12),(74,'1+40',110777,12),(75,'draw',113011,12),(76,'draw',115028,12),(77,'draw',116309,12),(78,'draw',118111,12),(79,'draw',119188,12),(80,'2+51',120566,12),(81,'recycle',121559,12),(82,'draw',122381,12),(83,'draw',123851,12),(84,'draw',124866,12),(85,'draw',125553,12),(86,'draw',127175,12),(87,'draw',127808,12),(88,'draw',128435,12),(89,'draw',129776,12),(90,'0+47',130588,12),
(1,'27',1849,13),(2,'draw',2656,13),(3,'draw',3333,13),(4,'21+29',5041,13),(5,'draw',6065,13),(6,'draw',7143,13),(7,'draw',8646,13),(8,'23+32',9597,13),(9,'draw',10731,13),(10,'26+33',11361,13),(11,'draw',13189,13),(12,'draw',15419,13),(13,'draw',17171,13),(14,'draw',18560,13),(15,'draw',20120,13),(16,'24+38',20715,13),(17,'draw',21779,13),(18,'20+39',23676,13),(19,'draw',26069,13),(20,'draw',27626,13),(21,'draw',28802,13),(22,'draw',30708,13),(23,'draw',31954,13),(24,'draw',33213,13),(25,'22+45',34632,13),(26,'15+25',35625,13),(27,'draw',37285,13),(28,'18+46',39145,13),(29,'draw',40137,13),(30,'draw',41796,13),(31,'draw',42760,13),(32,'draw',44516,13),(33,'draw',46634,13),(34,'recycle',48784,13),(35,'draw',50049,13),(36,'19+28',52312,13),(37,'draw',54585,13),(38,'draw',55557,13),(39,'17+31',56568,13),(40,'draw',57206,13),(41,'16+34',59097,13),(42,'10+13',61252,13),(43,'draw',62852,13),(44,'draw',64457,13),(45,'12+36',66730,13),(46,'draw',67512,13),(47,'draw',69808,13),(48,'draw',71181,13),(49,'draw',71990,13),(50,'draw',73969,13),(51,'draw',76167,13),(52,'draw',77504,13),(53,'8+47',78593,13),(54,'draw',79854,13),(55,'draw',80574,13),(56,'14+49',81466,13),(57,'draw',83261,13),(58,'draw',83891,13),(59,'recycle',84823,13),(60,'draw',85934,13),(61,'draw',88198,13),(62,'draw',90513,13),(63,'draw',91098,13),(64,'9+40',93136,13),(65,'5+11',93680,13),(66,'draw',95610,13),(67,'draw',97408,13),(68,'draw',98847,13),(69,'draw',100351,13),(70,'draw',102227,13),(71,'draw',104413,13),(72,'draw',105753,13),(73,'7+51',107513,13),(74,'recycle',108535,13),(75,'draw',110200,13),(76,'draw',111028,13),(77,'6+35',111950,13),(78,'3+4',112893,13),(79,'2',114248,13),(80,'draw',116174,13),(81,'draw',118524,13),(82,'draw',119472,13),(83,'draw',120511,13),(84,'draw',122050,13),(85,'draw',123290,13),(86,'1+48',124648,13),(87,'0+44',125638,13),
(1,'21',1421,15),(2,'draw',2065,15),(3,'26+28',2388,15),(4,'draw',2792,15),(5,'draw',3386,15),(6,'25+30',3790,15),(7,'19',4242,15),(8,'draw',4589,15),(9,'22+31',5160,15),(10,'draw',5498,15),(11,'draw',6135,15),(12,'24+33',6636,15),(13,'18+32',7018,15),(14,'draw',7687,15),
(1,'21',8191,16),(2,'draw',8647,16),(3,'26+28',9305,16),(4,'draw',9797,16),(5,'draw',10149,16),(6,'25+30',10775,16),(7,'19',11284,16),(8,'draw',11807,16),(9,'22+31',12445,16),(10,'draw',12978,16),(11,'draw',13486,16),(12,'24+33',13798,16),(13,'18+32',14490,16),(14,'draw',15186,16),(15,'draw',15783,16),(16,'23+35',16163,16),
(1,'26+27',1456,18),(2,'draw',1886,18),(3,'draw',2350,18),(4,'draw',2701,18),(5,'draw',3027,18),(6,'draw',3447,18),(7,'draw',4067,18),(8,'draw',4580,18),(9,'24+34',5047,18),(10,'draw',5475,18),(11,'22+35',5884,18),(12,'draw',6483,18),(13,'23+36',6991,18),(14,'draw',7294,18),
(1,'26+27',7643,17),(2,'draw',8070,17),(3,'draw',8661,17),(4,'draw',9275,17),(5,'draw',9804,17),(6,'draw',10285,17),(7,'draw',10697,17),(8,'draw',11179,17),(9,'24+34',11625,17),(10,'draw',12222,17),(11,'22+35',12674,17),(12,'draw',13330,17),(13,'23+36',13661,17),(14,'draw',14193,17),(15,'21+37',14515,17),(16,'draw',14834,17),
(1,'26',1497,20),(2,'draw',2138,20),(3,'draw',2539,20),(4,'draw',2937,20),(5,'draw',3467,20),(6,'27+31',3902,20),(7,'20',4598,20),(8,'draw',5217,20),(9,'draw',5665,20),(10,'draw',6088,20),(11,'draw',6627,20),(12,'25+35',7063,20),(13,'19+21',7566,20),(14,'draw',7878,20),
(1,'26',8278,19),(2,'draw',8666,19),(3,'draw',9019,19),(4,'draw',9364,19),(5,'draw',9971,19),(6,'27+31',10647,19),(7,'20',11195,19),(8,'draw',11820,19),(9,'draw',12511,19),(10,'draw',13084,19),(11,'draw',13670,19),(12,'25+35',14052,19),(13,'19+21',14379,19),(14,'draw',14907,19),(15,'draw',15463,19),(16,'draw',16105,19),
(1,'draw',1618,21),(2,'draw',2005,21),(3,'draw',2640,21),(4,'23+30',3145,21),(5,'draw',3618,21),(6,'26+31',4154,21),(7,'draw',4814,21),(8,'draw',5309,21),(9,'24+33',5932,21),(10,'draw',6320,21),(11,'21+34',6700,21),(12,'draw',7197,21),(13,'draw',7857,21),(14,'draw',8251,21),
(1,'draw',8732,22),(2,'draw',9179,22),(3,'draw',9844,22),(4,'23+30',10220,22),(5,'draw',10713,22),(6,'26+31',11042,22),(7,'draw',11678,22),(8,'draw',12369,22),(9,'24+33',12832,22),(10,'draw',13135,22),(11,'21+34',13648,22),(12,'draw',14100,22),(13,'draw',14750,22),(14,'draw',15081,22),(15,'27+37',15627,22),(16,'draw',16131,22),
(1,'27',1531,24),(2,'draw',2001,24),(3,'draw',2442,24),(4,'25+29',3137,24),(5,'draw',3440,24),(6,'24+30',4124,24),(7,'draw',4702,24),(8,'26+31',5259,24),(9,'draw',5775,24),(10,'draw',6404,24),(11,'18+33',6909,24),(12,'draw',7607,24),(13,'draw',8033,24),(14,'draw',8644,24),
(1,'27',9202,23),(2,'draw',9900,23),(3,'draw',10313,23),(4,'25+29',10778,23),(5,'draw',11454,23),(6,'24+30',12125,23),(7,'draw',12632,23),(8,'26+31',13173,23),(9,'draw',13705,23),(10,'draw',14186,23),(11,'18+33',14538,23),(12,'draw',15016,23),(13,'draw',15372,23),(14,'draw',15981,23),(15,'20+36',16671,23),(16,'draw',17072,23),
(1,'25',1304,26),(2,'draw',1774,26),(3,'draw',2339,26),(4,'27+29',2653,26),(5,'draw',3121,26),(6,'draw',3534,26),(7,'draw',4098,26),(8,'21+32',4698,26),(9,'draw',5005,26),(10,'draw',5341,26),(11,'draw',5677,26),(12,'draw',5979,26),(13,'draw',6387,26),(14,'draw',6796,26),
(1,'25',7409,25),(2,'draw',7963,25),(3,'draw',8604,25),(4,'27+29',9211,25),(5,'draw',9666,25),(6,'draw',10287,25),(7,'draw',10780,25),(8,'21+32',11138,25),(9,'draw',11497,25),(10,'draw',12195,25),(11,'draw',12821,25),(12,'draw',13268,25),(13,'draw',13619,25),(14,'draw',14233,25),(15,'23+38',14913,25),(16,'draw',15378,25),
(1,'draw',1676,27),(2,'21+28',2091,27),(3,'draw',2559,27),(4,'27+29',2968,27),(5,'draw',3402,27),(6,'draw',4068,27),(7,'draw',4454,27),(8,'draw',5086,27),(9,'draw',5766,27),(10,'23+34',6227,27),(11,'draw',6697,27),(12,'draw',7023,27),(13,'draw',7405,27),(14,'22+37',7765,27),
(1,'draw',8357,28),(2,'21+28',8698,28),(3,'draw',9060,28),(4,'27+29',9670,28),(5,'draw',10010,28),(6,'draw',10570,28),(7,'draw',10945,28),(8,'draw',11246,28),(9,'draw',11717,28),(10,'23+34',12399,28),(11,'draw',12719,28),(12,'draw',13106,28),(13,'draw',13575,28),(14,'22+37',13894,28),(15,'16+25',14455,28),(16,'draw',15125,28),
(1,'21',1594,30),(2,'draw',2166,30),(3,'22+28',2800,30),(4,'draw',3396,30),(5,'draw',4094,30),(6,'24+30',4668,30),(7,'draw',5040,30),(8,'draw',5662,30),(9,'25+32',6244,30),(10,'draw',6563,30),(11,'18+33',6949,30),(12,'draw',7507,30),(13,'26+34',8154,30),(14,'19+27',8504,30),
(1,'21',8983,29),(2,'draw',9556,29),(3,'22+28',10055,29),(4,'draw',10512,29),(5,'draw',11054,29),(6,'24+30',11546,29),(7,'draw',11906,29),(8,'draw',12451,29),(9,'25+32',13032,29),(10,'draw',13399,29),(11,'18+33',13802,29),(12,'draw',14399,29),(13,'26+34',15073,29),(14,'19+27',15588,29),(15,'draw',16236,29),(16,'13+35',16789,29),
(1,'23+25',1624,32),(2,'draw',2289,32),(3,'26+28',2904,32),(4,'19',3453,32),(5,'draw',4097,32),(6,'draw',4438,32),(7,'draw',5041,32),(8,'draw',5633,32),(9,'draw',6072,32),(10,'draw',6726,32),(11,'22+34',7310,32),(12,'draw',7633,32),(13,'21+35',8183,32),(14,'draw',8603,32),
(1,'23+25',9265,31),(2,'draw',9605,31),(3,'26+28',10108,31),(4,'19',10516,31),(5,'draw',10915,31),(6,'draw',11274,31),(7,'draw',11677,31),(8,'draw',12140,31),(9,'draw',12692,31),(10,'draw',13353,31),(11,'22+34',13676,31),(12,'draw',14310,31),(13,'21+35',14814,31),(14,'draw',15492,31),(15,'16+36',15900,31),(16,'draw',16392,31),
(1,'draw',1422,33),(2,'draw',1919,33),(3,'draw',2419,33),(4,'23+30',2959,33),(5,'draw',3356,33),(6,'draw',3726,33),(7,'draw',4330,33),(8,'24+33',4926,33),(9,'draw',5458,33),(10,'draw',5938,33),(11,'25+35',6298,33),(12,'draw',6800,33),(13,'draw',7311,33),(14,'22+37',7665,33),
(1,'draw',8270,34),(2,'draw',8966,34),(3,'draw',9351,34),(4,'23+30',9900,34),(5,'draw',10392,34),(6,'draw',10739,34),(7,'draw',11394,34),(8,'24+33',11973,34),(9,'draw',12363,34),(10,'draw',12917,34),(11,'25+35',13549,34),(12,'draw',13869,34),(13,'draw',14238,34),(14,'22+37',14584,34),(15,'16+26',15109,34),(16,'17+19',15610,34),
(1,'draw',1564,36),
(1,'draw',1987,35),(2,'22+28',2418,35),(3,'draw',3028,35),
(1,'22+24',1629,38),
(1,'22+24',2258,37),(2,'draw',2646,37),(3,'draw',3243,37),
(1,'draw',1412,40),
(1,'draw',1962,39),(2,'24+28',2606,39),(3,'draw',3014,39),
(1,'21+23',1588,42),
(1,'21+23',2040,41),(2,'draw',2389,41),(3,'27+28',2828,41),
(1,'23',1345,44),
(1,'23',2004,43),(2,'draw',2361,43),(3,'draw',2891,43),
(1,'26',1439,46),
(1,'26',1776,45),(2,'draw',2476,45),(3,'draw',2896,45),
(1,'22+24',1400,48),
(1,'22+24',1912,47),(2,'25',2357,47),(3,'draw',2688,47),
(1,'27',1670,50),
(1,'27',2119,49),(2,'draw',2707,49),(3,'22+28',3284,49),
(1,'25',1338,52),(2,'draw',1770,52),(3,'22+28',2073,52),(4,'draw',2728,52),(5,'draw',3412,52),(6,'21+30',3757,52),(7,'draw',4426,52),(8,'draw',5042,52),(9,'draw',5632,52),(10,'27+33',5982,52),(11,'draw',6653,52),(12,'draw',7061,52),
(1,'25',7397,51),(2,'draw',7928,51),(3,'22+28',8518,51),(4,'draw',9008,51),(5,'draw',9475,51),(6,'21+30',10149,51),(7,'draw',10569,51),(8,'draw',10957,51),(9,'draw',11378,51),(10,'27+33',11731,51),(11,'draw',12271,51),(12,'draw',12615,51),(13,'draw',13011,51),(14,'23+36',13670,51),
(1,'21+23',556,53),(2,'24',921,53),(3,'27',1675,53),(4,'draw',2734,53),(5,'draw',3280,53),(6,'draw',3725,53),(7,'draw',4607,53),(8,'draw',5516,53),(9,'draw',5918,53),(10,'draw',7001,53),(11,'draw',7623,53),(12,'draw',8390,53),(13,'draw',9343,53),(14,'draw',10074,53),(15,'26+38',10860,53),(16,'17+20',11674,53),(17,'draw',12358,53),(18,'draw',12807,53),(19,'draw',13213,53),(20,'draw',13997,53),(21,'25+42',14854,53),(22,'draw',15824,53),(23,'19+43',16537,53),(24,'14+41',17488,53),(25,'draw',18414,53),(26,'draw',19038,53),(27,'draw',19607,53),(28,'draw',20074,53),(29,'draw',21020,53),(30,'draw',21995,53),(31,'draw',22649,53),(32,'18+50',23732,53),(33,'13+22',24191,53),(34,'9+49',24762,53),(35,'draw',25627,53),(36,'recycle',26456,53),(37,'draw',27521,53),(38,'draw',28274,53),(39,'draw',28631,53),(40,'draw',29592,53),(41,'draw',30041,53),(42,'draw',30951,53),(43,'draw',32008,53),(44,'draw',32434,53),(45,'12+35',32807,53),(46,'draw',33481,53),(47,'16+36',34340,53),(48,'11+34',34897,53),(49,'7+8',35525,53),(50,'draw',36180,53),(51,'draw',36876,53),(52,'draw',37300,53),(53,'draw',38234,53),(54,'draw',39069,53),(55,'15+45',39942,53),(56,'draw',40901,53),(57,'draw',41875,53),(58,'draw',42666,53),(59,'draw',43414,53),(60,'recycle',44336,53),(61,'draw',45099,53),(62,'10+28',46036,53),(63,'draw',46812,53),(64,'draw',47888,53),(65,'draw',48505,53),(66,'5+31',49210,53),(67,'draw',50083,53),(68,'draw',51129,53),(69,'6+33',51945,53),(70,'3+4',52374,53),(71,'draw',53438,53),(72,'draw',54442,53),(73,'draw',54879,53),(74,'1+40',55259,53),(75,'draw',56137,53),(76,'draw',56804,53),(77,'draw',57699,53),(78,'draw',58239,53),(79,'draw',59058,53),(80,'2+51',60082,53),(81,'recycle',61119,53),(82,'draw',61932,53),(83,'draw',62593,53),(84,'draw',63212,53),(85,'draw',64127,53),(86,'draw',64733,53),(87,'draw',65682,53),(88,'draw',66211,53),(89,'draw',67018,53),(90,'0+47',67476,53),
(1,'27',1149,54),(2,'draw',1865,54),(3,'draw',3340,54),(4,'21+29',4872,54),(5,'draw',6561,54),(6,'draw',8760,54),(7,'draw',10699,54),(8,'23+32',11430,54),(9,'draw',13037,54),(10,'26+33',14449,54),(11,'draw',15347,54),(12,'draw',17047,54),(13,'draw',19358,54),(14,'draw',20613,54),(15,'draw',21546,54),(16,'24+38',22518,54),
(1,'draw',2352,55),(2,'26+28',3477,55),(3,'draw',4443,55),(4,'draw',6229,55),(5,'27+30',8141,55),(6,'draw',9343,55),(7,'draw',11081,55),(8,'24+32',12841,55),(9,'draw',15121,55),(10,'draw',16442,55),(11,'draw',17700,55),(12,'draw',18429,55),
(1,'21',2428,56),(2,'draw',3434,56),(3,'draw',4172,56),(4,'25+29',4695,56),(5,'draw',5983,56),(6,'draw',8001,56),(7,'draw',9741,56),(8,'draw',12030,56),(9,'23+33',13402,56),(10,'draw',14618,56),(11,'draw',16072,56),(12,'draw',18120,56),
(1,'21',20364,58),(2,'draw',21157,58),(3,'draw',22654,58),(4,'25+29',23355,58),(5,'draw',24339,58),(6,'draw',25721,58),(7,'draw',27762,58),
(1,'21',29601,59),(2,'draw',31608,59),(3,'draw',32542,59),
(1,'21',34363,57),(2,'draw',36747,57),(3,'draw',38281,57),(4,'25+29',39255,57),(5,'draw',40559,57),(6,'draw',41361,57),(7,'draw',42201,57),(8,'draw',43960,57),(9,'23+33',44605,57),(10,'draw',46124,57),(11,'draw',47684,57),(12,'draw',48490,57),(13,'draw',49704,57),(14,'27+37',50245,57),(15,'draw',51157,57),(16,'22+38',52105,57),(17,'draw',52682,57),(18,'26+39',54162,57),(19,'draw',55023,57),(20,'draw',56481,57),(21,'16+41',58144,57),(22,'draw',60541,57),(23,'draw',61188,57),(24,'draw',62445,57),(25,'draw',63828,57),(26,'24+45',65405,57),(27,'draw',65997,57),(28,'19+46',66667,57),(29,'draw',67347,57),(30,'draw',69396,57),(31,'draw',69981,57),(32,'draw',71466,57),(33,'18+50',73443,57),(34,'draw',73983,57),(35,'recycle',76116,57),(36,'draw',77502,57),(37,'13+28',79376,57),(38,'draw',80193,57),(39,'draw',80946,57),(40,'draw',82513,57),(41,'draw',84584,57),(42,'15+34',86548,57),(43,'draw',88257,57),(44,'17+35',90642,57),(45,'12+20',92668,57),(46,'8+10',94220,57),(47,'draw',96048,57),(48,'11+36',97875,57),(49,'draw',99911,57),(50,'draw',101352,57),(51,'6+42',102381,57),(52,'draw',104645,57),(53,'draw',105638,57),(54,'draw',106669,57),(55,'draw',107502,57),(56,'draw',109372,57),(57,'14+49',110031,57),(58,'9',111216,57),(59,'5+7',113480,57),(60,'3+4',114471,57),(61,'draw',115450,57),(62,'recycle',116680,57),(63,'draw',118254,57),(64,'draw',118780,57),(65,'2+31',121092,57),(66,'draw',123414,57),(67,'draw',124343,57),(68,'1+40',124977,57),(69,'0+32',126578,57),
(1,'25+26',709,60),(2,'19+21',1381,60),(3,'draw',2139,60),
(1,'27',520,61),(2,'draw',990,61),(3,'draw',1620,61),
(1,'19',756,62),(2,'draw',1197,62),(3,'24',2064,62),
(1,'21',477,63),(2,'draw',1211,63),(3,'27+28',1626,63),
(1,'33',603,64),(2,'29',1212,64),(3,'31',1681,64),
(1,'21+23',698,65),(2,'draw',1434,65),(3,'27+28',2107,65),
(1,'27',864,66),(2,'draw',1689,66),(3,'draw',2159,66),
(1,'draw',501,67),(2,'draw',1260,67),(3,'draw',1859,67),
(1,'23',775,68),(2,'draw',1264,68),(3,'draw',1813,68),
(1,'21+23',472,69),(2,'24',1118,69),(3,'27',1664,69),
(1,'27',657,70),(2,'draw',1206,70),(3,'draw',1959,70),
(1,'21',1542,72),(2,'24',3563,72),
(1,'21',5245,71),(2,'24',5941,71),(3,'draw',7149,71),(4,'draw',8492,71),
(1,'21',2675,74),(2,'19',3274,74),
(1,'21',5258,73),(2,'19',6062,73),(3,'draw',6814,73),
(1,'23',3254,76),(2,'draw',5316,76),
(1,'23',6030,75),(2,'draw',7357,75),
(1,'23',8971,77),(2,'draw',10886,77);
CREATE TABLE "games_presence" ("name" varchar(32) NOT NULL PRIMARY KEY, "process" varchar(32) NOT NULL, "address" varchar(16) NOT NULL, "user_id" bigint NULL, "race_id" bigint NULL, "follows" bool DEFAULT 0 NOT NULL, "is_own" bool DEFAULT 0 NOT NULL);
CREATE TABLE "games_process" ("name" varchar(32) NOT NULL PRIMARY KEY, "lease_until" datetime NOT NULL);
CREATE TABLE "games_race" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(16) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "lobby_until" datetime NOT NULL, "starts_at" datetime NULL, "ends_at" datetime NULL, "closed" varchar(10) NOT NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), "reason" varchar(16) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "challenge_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "deal_id" bigint NOT NULL REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED, "capacity" smallint unsigned DEFAULT 2 NOT NULL CHECK ("capacity" >= 0), "places" text NULL CHECK ((JSON_VALID("places") OR "places" IS NULL)), "due_at" datetime NULL, "rated_round" smallint unsigned DEFAULT 0 NOT NULL CHECK ("rated_round" >= 0), "absent_host" smallint unsigned NULL CHECK ("absent_host" >= 0), "grace_s" smallint unsigned DEFAULT 120 NOT NULL CHECK ("grace_s" >= 0), "host" smallint unsigned DEFAULT 0 NOT NULL CHECK ("host" >= 0), "locked" bool DEFAULT 0 NOT NULL, "round" integer unsigned DEFAULT 1 NOT NULL CHECK ("round" >= 0), "rematch_id" bigint NULL UNIQUE REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED, "first_round_id" bigint NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_race" VALUES
(1,'RW5RD4YW','2026-02-12 10:00:01','2026-02-12 10:00:21','2026-02-12 10:00:04','2026-02-12 10:10:04','finished',1,'resigned',6,NULL,12,2,'{"0": 2, "1": 1}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(2,'W77MJ8WT','2026-02-12 10:00:32.163000','2026-02-12 10:00:52.163000','2026-02-12 10:00:35.163000','2026-02-12 10:10:35.163000','finished',0,'resigned',6,NULL,13,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(3,'2JJNK4V8','2026-02-12 10:01:01.997000','2026-02-12 10:01:21.997000','2026-02-12 10:01:04.997000','2026-02-12 10:11:04.997000','finished',0,'resigned',6,NULL,14,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(4,'P7FK966G','2026-02-12 10:01:33.102000','2026-02-12 10:01:53.102000','2026-02-12 10:01:36.102000','2026-02-12 10:11:36.102000','finished',1,'resigned',6,NULL,15,2,'{"0": 2, "1": 1}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(5,'NB6PRV5F','2026-02-12 10:02:04.233000','2026-02-12 10:02:24.233000','2026-02-12 10:02:07.233000','2026-02-12 10:12:07.233000','finished',0,'resigned',6,NULL,16,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(6,'XQW82XYV','2026-02-12 10:02:36.305000','2026-02-12 10:02:56.305000','2026-02-12 10:02:39.305000','2026-02-12 10:12:39.305000','finished',0,'resigned',6,NULL,17,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(7,'Y7H5V34W','2026-02-12 10:03:06.683000','2026-02-12 10:03:26.683000','2026-02-12 10:03:09.683000','2026-02-12 10:13:09.683000','finished',1,'resigned',6,NULL,18,2,'{"0": 2, "1": 1}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(8,'HPDFDJ2N','2026-02-12 10:03:36.808000','2026-02-12 10:03:56.808000','2026-02-12 10:03:39.808000','2026-02-12 10:13:39.808000','finished',0,'resigned',6,NULL,19,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(9,'6JHC6959','2026-02-12 10:04:08.597000','2026-02-12 10:04:28.597000','2026-02-12 10:04:11.597000','2026-02-12 10:14:11.597000','finished',0,'resigned',6,NULL,20,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(10,'VZJJQ966','2026-02-12 10:04:39.989000','2026-02-12 10:04:59.989000','2026-02-12 10:04:42.989000','2026-02-12 10:14:42.989000','finished',1,'resigned',6,NULL,21,2,'{"0": 2, "1": 1}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(11,'4NF5JWWZ','2026-02-12 10:05:10.599000','2026-02-12 10:05:30.599000','2026-02-12 10:05:13.599000','2026-02-12 10:15:13.599000','finished',0,'resigned',6,NULL,22,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(12,'XHX6SY4R','2026-02-12 10:05:28.627000','2026-02-12 10:05:48.627000','2026-02-12 10:05:31.627000','2026-02-12 10:15:31.627000','finished',0,'resigned',6,NULL,23,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(13,'43NY3CY3','2026-02-12 10:05:46.870000','2026-02-12 10:06:06.870000','2026-02-12 10:05:49.870000','2026-02-12 10:15:49.870000','finished',0,'resigned',6,NULL,24,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(14,'BD52T43Q','2026-02-12 10:06:04.884000','2026-02-12 10:06:24.884000','2026-02-12 10:06:07.884000','2026-02-12 10:16:07.884000','finished',0,'resigned',6,NULL,25,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(15,'HWFXV3KY','2026-02-12 10:06:22.712000','2026-02-12 10:06:42.712000','2026-02-12 10:06:25.712000','2026-02-12 10:16:25.712000','finished',0,'resigned',6,NULL,26,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(16,'PHW7XVYX','2026-02-12 10:06:40.603000','2026-02-12 10:07:00.603000','2026-02-12 10:06:43.603000','2026-02-12 10:16:43.603000','finished',0,'resigned',6,NULL,27,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(17,'XBNNNT6B','2026-02-12 10:06:58.499000','2026-02-12 10:07:18.499000','2026-02-12 10:07:01.499000','2026-02-12 10:17:01.499000','finished',0,'resigned',6,NULL,28,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(18,'9RZFK549','2026-02-12 10:07:16.187000','2026-02-12 10:07:36.187000','2026-02-12 10:07:19.187000','2026-02-12 10:17:19.187000','finished',0,'resigned',6,NULL,29,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(19,'85WDJQ4S','2026-02-12 10:07:34.471000','2026-02-12 10:07:54.471000','2026-02-12 10:07:37.471000','2026-02-12 10:17:37.471000','finished',0,'resigned',6,NULL,30,2,'{"0": 1, "1": 2}',NULL,1,NULL,120,0,0,1,NULL,NULL),
(20,'YSFY7RSD','2026-02-12 10:10:16.564000','2026-02-12 11:10:16.564000','2026-02-12 10:10:19.564000','2026-02-12 10:12:26.142000','finished',1,'cleared',21,NULL,31,6,'{"0": 2, "1": 1, "2": 3, "4": 4}',NULL,0,NULL,120,0,0,1,26,NULL),
(21,'YCRD8QF4','2026-02-12 11:57:27.396000','2026-02-12 12:57:27.396000',NULL,NULL,'cancelled',NULL,'challenge',1,67,37,2,NULL,NULL,0,NULL,120,0,0,1,NULL,NULL),
(22,'YZ7YH326','2026-02-12 11:58:23.691000','2026-02-12 12:58:23.691000',NULL,NULL,'',NULL,'',0,NULL,39,40,NULL,NULL,0,NULL,120,0,0,1,NULL,NULL),
(23,'Y939B8RD','2026-02-12 11:58:23.691000','2026-02-12 12:58:23.691000',NULL,NULL,'',NULL,'',0,NULL,40,2,NULL,NULL,0,NULL,120,0,0,1,NULL,NULL),
(24,'GY33KVWB','2026-02-12 11:58:24.691000','2026-02-12 11:58:44.691000','2026-02-12 11:58:27.691000','2026-02-12 12:08:27.691000','',NULL,'',4,NULL,41,2,NULL,NULL,1,NULL,120,0,0,1,NULL,NULL),
(25,'2KMT8KD6','2026-02-12 11:58:36.183000','2026-02-12 12:58:36.183000','2026-02-12 11:58:39.183000','2026-02-12 12:08:39.183000','',NULL,'',7,NULL,42,2,NULL,NULL,0,NULL,120,0,0,1,NULL,NULL),
(26,'TQPFY8F6','2026-02-12 11:58:45.997000','2026-02-12 12:58:45.997000','2026-02-12 11:58:48.997000','2026-02-12 12:08:48.997000','',NULL,'',3,NULL,43,6,NULL,NULL,0,NULL,120,0,0,2,NULL,20);
CREATE TABLE "games_removal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "nickname" varchar(20) NOT NULL, "room_id" bigint NOT NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "removed_once" UNIQUE ("room_id", "user_id"));
INSERT INTO "games_removal" VALUES
(1,'Rude Pupil',20,18);
CREATE TABLE "games_report" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "topic" varchar(10) NOT NULL, "details" text NOT NULL, "created_at" datetime NOT NULL, "status" varchar(10) NOT NULL, "game_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "race_id" bigint NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED, "reporter_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "nickname" varchar(20) DEFAULT '' NOT NULL);
INSERT INTO "games_report" VALUES
(1,'flag','Pace: 83 moves in 6.2 s, which is 0.07 s a move, with the first look at the cards counted.','2026-02-10 08:09:03.765000','open',10,5,NULL,NULL,''),
(2,'flag','Pace: 92 moves in 7.1 s, which is 0.08 s a move, with the first look at the cards counted.','2026-02-10 08:09:12.903000','open',NULL,13,NULL,NULL,''),
(3,'name','Nickname: Rude Nick in The Family
Uncle says that this nickname is rude.','2026-02-10 08:17:52.828000','open',NULL,6,NULL,NULL,''),
(5,'cheating','Nobody is that quick, says Gone Reporter.','2026-02-10 08:17:52.828000','open',10,5,NULL,NULL,''),
(6,'cheating','Six seconds!','2026-02-10 08:17:52.828000','open',10,5,NULL,2,''),
(7,'name','That name is rude.','2026-02-10 08:17:52.828000','resolved',NULL,6,NULL,3,''),
(8,'cheating','Gone Cheat uses a program.','2026-02-10 08:17:52.828000','open',NULL,13,NULL,2,''),
(9,'flag','Trading wins: in 4 of 10 rated races with Соперник 2 in 7 days, the loser cleared at most 4 cards. This player lost 3 of those.','2026-02-12 10:04:59.599000','open',NULL,2,10,NULL,''),
(10,'flag','Trading wins: in 4 of 10 rated races with Regular in 7 days, the loser cleared at most 4 cards. This player lost 1 of those.','2026-02-12 10:04:59.599000','open',NULL,3,10,NULL,''),
(11,'flag','Trading wins: in 4 of 4 rated races with Gone Trader in 7 days, the loser cleared at most 4 cards. This player lost 0 of those.','2026-02-12 10:06:11.712000','open',NULL,9,14,NULL,''),
(13,'flag','Trading wins: in 4 of 4 rated races with First Name in 7 days, the loser cleared at most 4 cards. This player lost 0 of those.','2026-02-12 10:07:23.471000','open',NULL,9,18,NULL,''),
(14,'flag','Trading wins: in 4 of 4 rated races with Trader in 7 days, the loser cleared at most 4 cards. This player lost 4 of those.','2026-02-12 10:07:23.471000','open',NULL,10,18,NULL,''),
(15,'name','Look at the nickname.','2026-02-12 10:10:16.564000','open',NULL,18,20,17,'Rude Pupil');
CREATE TABLE "games_result" ("game_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "rules" varchar(60) NOT NULL, "kind" varchar(10) NOT NULL, "outcome" varchar(10) NOT NULL, "score" smallint NOT NULL, "cleared" smallint unsigned NOT NULL CHECK ("cleared" >= 0), "moves" integer unsigned NOT NULL CHECK ("moves" >= 0), "time_ms" bigint unsigned NOT NULL CHECK ("time_ms" >= 0), "ended_at" datetime NOT NULL, "date" date NULL, "attempt" integer unsigned NULL CHECK ("attempt" >= 0), "race_outcome" varchar(10) NOT NULL, "voided_at" datetime NULL, "void_reason" varchar(500) NOT NULL, "opponent_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "voided_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "field_size" smallint unsigned NULL CHECK ("field_size" >= 0), "place" smallint unsigned NULL CHECK ("place" >= 0));
INSERT INTO "games_result" VALUES
(1,'classic','solo','won',470,28,80,114110,'2026-02-10 08:03:34.110000',NULL,NULL,'',NULL,'',NULL,2,NULL,NULL,NULL),
(2,'classic','daily','won',470,28,67,93942,'2026-02-10 08:05:10.052000','2026-02-10',1,'',NULL,'',NULL,2,NULL,NULL,NULL),
(3,'classic','daily','resigned',70,4,9,11961,'2026-02-10 08:05:24.013000','2026-02-10',1,'',NULL,'',NULL,3,NULL,NULL,NULL),
(4,'tri-peaks','solo','resigned',160,7,8,13751,'2026-02-10 08:05:39.764000',NULL,NULL,'',NULL,'',NULL,2,NULL,NULL,NULL),
(5,'golf,wrap','solo','resigned',40,4,6,8332,'2026-02-10 08:05:50.096000',NULL,NULL,'',NULL,'',NULL,15,NULL,NULL,NULL),
(6,'classic','solo','won',420,28,74,112920,'2026-02-10 08:07:45.016000',NULL,NULL,'',NULL,'',NULL,15,NULL,NULL,NULL),
(7,'classic','solo','resigned',100,5,21,33930,'2026-02-10 08:08:20.946000',NULL,NULL,'',NULL,'',NULL,2,NULL,NULL,NULL),
(8,'classic','challenge','resigned',80,5,14,21195,'2026-02-10 08:08:44.141000',NULL,NULL,'',NULL,'',NULL,3,NULL,NULL,NULL),
(10,'classic','solo','won',450,28,83,6158,'2026-02-10 08:09:03.765000',NULL,NULL,'','2026-02-10 08:27:52.828000','Played by a program',NULL,5,4,NULL,NULL),
(12,'classic','solo','won',440,28,90,130588,'2026-02-10 08:11:25.491000',NULL,NULL,'',NULL,'',NULL,7,NULL,NULL,NULL),
(13,'classic','solo','won',460,28,87,125638,'2026-02-10 08:13:33.129000',NULL,NULL,'',NULL,'',NULL,8,NULL,NULL,NULL),
(15,'classic','race','resigned',120,7,14,17163,'2026-02-12 10:00:21.163000',NULL,NULL,'lost',NULL,'',3,2,NULL,NULL,NULL),
(16,'classic','race','resigned',140,8,16,18163,'2026-02-12 10:00:22.163000',NULL,NULL,'won',NULL,'',2,3,NULL,NULL,NULL),
(18,'classic','race','resigned',80,5,14,15834,'2026-02-12 10:00:50.997000',NULL,NULL,'lost',NULL,'',2,3,NULL,NULL,NULL),
(17,'classic','race','resigned',100,6,16,16834,'2026-02-12 10:00:51.997000',NULL,NULL,'won',NULL,'',3,2,NULL,NULL,NULL),
(20,'classic','race','resigned',80,6,14,17105,'2026-02-12 10:01:22.102000',NULL,NULL,'lost',NULL,'',2,3,NULL,NULL,NULL),
(19,'classic','race','resigned',80,6,16,18105,'2026-02-12 10:01:23.102000',NULL,NULL,'won',NULL,'',3,2,NULL,NULL,NULL),
(21,'classic','race','resigned',80,4,14,17131,'2026-02-12 10:01:53.233000',NULL,NULL,'lost',NULL,'',3,2,NULL,NULL,NULL),
(22,'classic','race','resigned',100,5,16,18131,'2026-02-12 10:01:54.233000',NULL,NULL,'won',NULL,'',2,3,NULL,NULL,NULL),
(24,'classic','race','resigned',90,5,14,18072,'2026-02-12 10:02:25.305000',NULL,NULL,'lost',NULL,'',2,3,NULL,NULL,NULL),
(23,'classic','race','resigned',110,6,16,19072,'2026-02-12 10:02:26.305000',NULL,NULL,'won',NULL,'',3,2,NULL,NULL,NULL),
(26,'classic','race','resigned',50,3,14,16378,'2026-02-12 10:02:55.683000',NULL,NULL,'lost',NULL,'',2,3,NULL,NULL,NULL),
(25,'classic','race','resigned',70,4,16,17378,'2026-02-12 10:02:56.683000',NULL,NULL,'won',NULL,'',3,2,NULL,NULL,NULL),
(27,'classic','race','resigned',80,4,14,16125,'2026-02-12 10:03:25.808000',NULL,NULL,'lost',NULL,'',3,2,NULL,NULL,NULL),
(28,'classic','race','resigned',100,6,16,17125,'2026-02-12 10:03:26.808000',NULL,NULL,'won',NULL,'',2,3,NULL,NULL,NULL),
(30,'classic','race','resigned',130,8,14,17789,'2026-02-12 10:03:57.597000',NULL,NULL,'lost',NULL,'',2,3,NULL,NULL,NULL),
(29,'classic','race','resigned',150,9,16,18789,'2026-02-12 10:03:58.597000',NULL,NULL,'won',NULL,'',3,2,NULL,NULL,NULL),
(32,'classic','race','resigned',90,6,14,17392,'2026-02-12 10:04:28.989000',NULL,NULL,'lost',NULL,'',2,3,NULL,NULL,NULL),
(31,'classic','race','resigned',110,7,16,18392,'2026-02-12 10:04:29.989000',NULL,NULL,'won',NULL,'',3,2,NULL,NULL,NULL),
(33,'classic','race','resigned',80,4,14,16610,'2026-02-12 10:04:59.599000',NULL,NULL,'lost',NULL,'',3,2,NULL,NULL,NULL),
(34,'classic','race','resigned',120,8,16,17610,'2026-02-12 10:05:00.599000',NULL,NULL,'won',NULL,'',2,3,NULL,NULL,NULL),
(36,'classic','race','resigned',0,0,1,4028,'2026-02-12 10:05:17.627000',NULL,NULL,'lost',NULL,'',9,11,NULL,NULL,NULL),
(35,'classic','race','resigned',20,1,3,5028,'2026-02-12 10:05:18.627000',NULL,NULL,'won',NULL,'',11,9,NULL,NULL,NULL),
(38,'classic','race','resigned',20,2,1,4243,'2026-02-12 10:05:35.870000',NULL,NULL,'lost',NULL,'',9,11,NULL,NULL,NULL),
(37,'classic','race','resigned',20,2,3,5243,'2026-02-12 10:05:36.870000',NULL,NULL,'won',NULL,'',11,9,NULL,NULL,NULL),
(40,'classic','race','resigned',0,0,1,4014,'2026-02-12 10:05:53.884000',NULL,NULL,'lost',NULL,'',9,11,NULL,NULL,NULL),
(39,'classic','race','resigned',20,1,3,5014,'2026-02-12 10:05:54.884000',NULL,NULL,'won',NULL,'',11,9,NULL,NULL,NULL),
(42,'classic','race','resigned',20,2,1,3828,'2026-02-12 10:06:11.712000',NULL,NULL,'lost',NULL,'',9,11,NULL,NULL,NULL),
(41,'classic','race','resigned',40,3,3,4828,'2026-02-12 10:06:12.712000',NULL,NULL,'won',NULL,'',11,9,NULL,NULL,NULL),
(44,'classic','race','resigned',10,1,1,3891,'2026-02-12 10:06:29.603000',NULL,NULL,'lost',NULL,'',9,10,NULL,NULL,NULL),
(43,'classic','race','resigned',10,1,3,4891,'2026-02-12 10:06:30.603000',NULL,NULL,'won',NULL,'',10,9,NULL,NULL,NULL),
(46,'classic','race','resigned',10,1,1,3896,'2026-02-12 10:06:47.499000',NULL,NULL,'lost',NULL,'',9,10,NULL,NULL,NULL),
(45,'classic','race','resigned',10,1,3,4896,'2026-02-12 10:06:48.499000',NULL,NULL,'won',NULL,'',10,9,NULL,NULL,NULL),
(48,'classic','race','resigned',20,2,1,3688,'2026-02-12 10:07:05.187000',NULL,NULL,'lost',NULL,'',9,10,NULL,NULL,NULL),
(47,'classic','race','resigned',30,3,3,4688,'2026-02-12 10:07:06.187000',NULL,NULL,'won',NULL,'',10,9,NULL,NULL,NULL),
(50,'classic','race','resigned',10,1,1,4284,'2026-02-12 10:07:23.471000',NULL,NULL,'lost',NULL,'',9,10,NULL,NULL,NULL),
(49,'classic','race','resigned',30,2,3,5284,'2026-02-12 10:07:24.471000',NULL,NULL,'won',NULL,'',10,9,NULL,NULL,NULL),
(52,'classic','race','resigned',70,4,12,14670,'2026-02-12 10:07:52.141000',NULL,NULL,'lost',NULL,'',15,16,NULL,NULL,NULL),
(51,'classic','race','resigned',90,5,14,15670,'2026-02-12 10:07:53.141000',NULL,NULL,'won',NULL,'',16,15,NULL,NULL,NULL),
(53,'classic','challenge','won',440,28,90,67476,'2026-02-12 10:09:17.617000',NULL,NULL,'',NULL,'',NULL,2,NULL,NULL,NULL),
(54,'classic','challenge','resigned',90,5,16,23518,'2026-02-12 10:09:49.135000',NULL,NULL,'',NULL,'',NULL,2,NULL,NULL,NULL),
(55,'classic','challenge','resigned',60,3,12,19429,'2026-02-12 10:10:16.564000',NULL,NULL,'',NULL,'',NULL,3,NULL,NULL,NULL),
(57,'classic','race','won',460,28,69,126578,'2026-02-12 10:12:26.142000',NULL,NULL,'',NULL,'',NULL,17,NULL,4,1),
(56,'classic','race','expired',50,3,12,126578,'2026-02-12 10:12:26.142000',NULL,NULL,'',NULL,'',NULL,4,NULL,4,2),
(58,'classic','race','expired',30,2,7,126578,'2026-02-12 10:12:26.142000',NULL,NULL,'',NULL,'',NULL,16,NULL,4,3),
(59,'classic','race','expired',10,1,3,126578,'2026-02-12 10:12:26.142000',NULL,NULL,'',NULL,'',NULL,12,NULL,4,4);
CREATE TABLE "games_review" ("game_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "ready" bool NOT NULL, "queued_until" datetime NOT NULL, "held_until" datetime NOT NULL, "winnable_until" integer unsigned NULL CHECK ("winnable_until" >= 0), "lost_by" integer unsigned NULL CHECK ("lost_by" >= 0), "line" text NOT NULL, "proof" text NULL CHECK ((JSON_VALID("proof") OR "proof" IS NULL)));
INSERT INTO "games_review" VALUES
(7,1,'2026-02-10 08:08:25.946000','2026-02-10 08:08:20.946000',20,21,'24+42 18+23 draw draw draw 21+45 draw draw draw draw draw draw recycle draw draw draw 17+30 12+22 draw draw draw draw draw draw 15+40 draw draw draw draw draw draw draw draw 16+50 10 draw recycle draw draw draw 11+31 7+19 draw 13+33 8+14 draw draw draw 9+38 draw 6+41 draw 4+43 draw draw draw 5+47 2+46 draw 3+48 1 draw draw recycle draw 0+28',NULL);
CREATE TABLE "games_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "ready" bool NOT NULL, "wants_rematch" bool NOT NULL, "earlier_wins" integer unsigned NOT NULL CHECK ("earlier_wins" >= 0), "race_id" bigint NOT NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "away_since" datetime NULL, "earlier_points" integer unsigned DEFAULT 0 NOT NULL CHECK ("earlier_points" >= 0), "expected" bool DEFAULT 0 NOT NULL, "left" bool DEFAULT 0 NOT NULL, "nickname" varchar(20) DEFAULT '' NOT NULL, "sits_out" bool DEFAULT 0 NOT NULL, CONSTRAINT "one_player_a_seat" UNIQUE ("race_id", "number"), CONSTRAINT "one_seat_a_player" UNIQUE ("race_id", "user_id"));
INSERT INTO "games_seat" VALUES
(1,0,1,0,0,1,2,'2026-02-12 10:00:22.163000',0,0,0,'',0),
(2,1,1,0,0,1,3,'2026-02-12 10:00:22.163000',0,0,0,'',0),
(3,0,1,0,0,2,2,'2026-02-12 10:00:51.997000',0,0,0,'',0),
(4,1,1,0,0,2,3,'2026-02-12 10:00:51.997000',0,0,0,'',0),
(5,0,1,0,0,3,2,'2026-02-12 10:01:23.102000',0,0,0,'',0),
(6,1,1,0,0,3,3,'2026-02-12 10:01:23.102000',0,0,0,'',0),
(7,0,1,0,0,4,2,'2026-02-12 10:01:54.233000',0,0,0,'',0),
(8,1,1,0,0,4,3,'2026-02-12 10:01:54.233000',0,0,0,'',0),
(9,0,1,0,0,5,2,'2026-02-12 10:02:26.305000',0,0,0,'',0),
(10,1,1,0,0,5,3,'2026-02-12 10:02:26.305000',0,0,0,'',0),
(11,0,1,0,0,6,2,'2026-02-12 10:02:56.683000',0,0,0,'',0),
(12,1,1,0,0,6,3,'2026-02-12 10:02:56.683000',0,0,0,'',0),
(13,0,1,0,0,7,2,'2026-02-12 10:03:26.808000',0,0,0,'',0),
(14,1,1,0,0,7,3,'2026-02-12 10:03:26.808000',0,0,0,'',0),
(15,0,1,0,0,8,2,'2026-02-12 10:03:58.597000',0,0,0,'',0),
(16,1,1,0,0,8,3,'2026-02-12 10:03:58.597000',0,0,0,'',0),
(17,0,1,0,0,9,2,'2026-02-12 10:04:29.989000',0,0,0,'',0),
(18,1,1,0,0,9,3,'2026-02-12 10:04:29.989000',0,0,0,'',0),
(19,0,1,0,0,10,2,'2026-02-12 10:05:00.599000',0,0,0,'',0),
(20,1,1,0,0,10,3,'2026-02-12 10:05:00.599000',0,0,0,'',0),
(21,0,1,0,0,11,9,'2026-02-12 10:05:18.627000',0,0,0,'',0),
(22,1,1,0,0,11,11,'2026-02-12 10:05:18.627000',0,0,0,'',0),
(23,0,1,0,0,12,9,'2026-02-12 10:05:36.870000',0,0,0,'',0),
(24,1,1,0,0,12,11,'2026-02-12 10:05:36.870000',0,0,0,'',0),
(25,0,1,0,0,13,9,'2026-02-12 10:05:54.884000',0,0,0,'',0),
(26,1,1,0,0,13,11,'2026-02-12 10:05:54.884000',0,0,0,'',0),
(27,0,1,0,0,14,9,'2026-02-12 10:06:12.712000',0,0,0,'',0),
(28,1,1,0,0,14,11,'2026-02-12 10:06:12.712000',0,0,0,'',0),
(29,0,1,0,0,15,9,'2026-02-12 10:06:30.603000',0,0,0,'',0),
(30,1,1,0,0,15,10,'2026-02-12 10:06:30.603000',0,0,0,'',0),
(31,0,1,0,0,16,9,'2026-02-12 10:06:48.499000',0,0,0,'',0),
(32,1,1,0,0,16,10,'2026-02-12 10:06:48.499000',0,0,0,'',0),
(33,0,1,0,0,17,9,'2026-02-12 10:07:06.187000',0,0,0,'',0),
(34,1,1,0,0,17,10,'2026-02-12 10:07:06.187000',0,0,0,'',0),
(35,0,1,0,0,18,9,'2026-02-12 10:07:24.471000',0,0,0,'',0),
(36,1,1,0,0,18,10,'2026-02-12 10:07:24.471000',0,0,0,'',0),
(37,0,1,0,0,19,15,'2026-02-12 10:07:53.141000',0,0,0,'',0),
(38,1,1,0,0,19,16,'2026-02-12 10:07:53.141000',0,0,0,'',0),
(39,0,1,0,0,20,4,NULL,0,0,0,'',0),
(40,1,1,0,0,20,17,NULL,0,0,0,'Sam',0),
(41,2,1,0,0,20,16,NULL,0,0,0,'Alex',0),
(43,4,1,0,0,20,12,'2026-02-12 11:58:45.997000',0,0,0,'',0),
(44,0,0,0,0,21,8,NULL,0,0,0,'',0),
(45,0,0,0,0,22,2,NULL,0,0,0,'Mum',0),
(46,0,0,0,0,23,9,NULL,0,0,0,'',0),
(47,0,1,0,0,24,2,'2026-02-12 11:58:59.883000',0,0,0,'',0),
(48,1,1,0,0,24,3,'2026-02-12 11:58:59.883000',0,0,0,'',0),
(49,0,1,0,0,25,15,'2026-02-12 11:58:59.883000',0,0,0,'',0),
(50,1,1,0,0,25,6,'2026-02-12 11:58:59.883000',0,0,0,'',0),
(51,0,1,0,0,26,4,'2026-02-12 11:58:59.883000',2,0,0,'',0),
(52,1,1,0,1,26,17,'2026-02-12 11:58:59.883000',3,0,0,'Sam',0),
(53,2,1,0,0,26,16,'2026-02-12 11:58:59.883000',1,0,0,'Alex',0);
CREATE TABLE "hosting_sitetext" ("name" varchar(20) NOT NULL PRIMARY KEY, "text" text NOT NULL, "changed_at" datetime NOT NULL);
INSERT INTO "hosting_sitetext" VALUES
('terms','Be kind to each other.','2026-02-10 08:01:38');
CREATE TABLE "leaderboard_edition" ("version" smallint unsigned NOT NULL PRIMARY KEY CHECK ("version" >= 0), "unchecked_since" datetime NULL, "overlap_ends_at" datetime NULL);
INSERT INTO "leaderboard_edition" VALUES
(2,NULL,NULL);
CREATE TABLE "leaderboard_rivalry" ("races_won" integer unsigned NOT NULL CHECK ("races_won" >= 0), "races_lost" integer unsigned NOT NULL CHECK ("races_lost" >= 0), "races_drawn" integer unsigned NOT NULL CHECK ("races_drawn" >= 0), "ranked_on" date NULL, "ranked_wins" smallint unsigned NOT NULL CHECK ("ranked_wins" >= 0), "opponent_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("user_id", "opponent_id"));
INSERT INTO "leaderboard_rivalry" VALUES
(6,4,0,NULL,0,3,2),
(4,6,0,NULL,0,2,3),
(4,0,0,NULL,0,11,9),
(4,0,0,NULL,0,10,9),
(0,4,0,NULL,0,9,10),
(0,1,0,NULL,0,15,16),
(1,0,0,NULL,0,16,15);
CREATE TABLE "leaderboard_standing" ("board" varchar(32) NOT NULL, "listed" bool NOT NULL, "order" varchar(80) NOT NULL, "wins" integer unsigned NOT NULL CHECK ("wins" >= 0), "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "time_ms" bigint unsigned NOT NULL CHECK ("time_ms" >= 0), "moves" integer unsigned NOT NULL CHECK ("moves" >= 0), "streak" integer unsigned NOT NULL CHECK ("streak" >= 0), "reached_at" datetime NOT NULL, "game" varchar(16) NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("user_id", "board"));
INSERT INTO "leaderboard_standing" VALUES
('fastest:classic',1,'00001141100000000080000000017707106141100000000002',0,0,114110,80,0,'2026-02-10 08:03:34.110000','DsdLVvsD2lP5xOm2',2),
('day:2026-02-10',1,'000000000100000939420000000067000000017707107100520000000002',1,1,93942,67,1,'2026-02-10 08:05:10.052000','I0iJUQzpDszU4h9e',2),
('week:2026-02-09',1,'999999999800000000010000093942000000017707107100520000000002',1,1,93942,67,0,'2026-02-10 08:05:10.052000','',2),
('month:2026-02',1,'999999999800000000010000093942000000017707107100520000000002',1,1,93942,67,0,'2026-02-10 08:05:10.052000','',2),
('streaks',1,'9999999998000000017707107100520000000002',0,0,0,0,1,'2026-02-10 08:05:10.052000','',2),
('fastest:classic',0,'00001129200000000074000000017707108650160000000015',0,0,112920,74,0,'2026-02-10 08:07:45.016000','VZVTUkwC0KhZm1Pm',15),
('fastest:classic',1,'00001305880000000090000000017707110854910000000007',0,0,130588,90,0,'2026-02-10 08:11:25.491000','OFrIlklH8Sh6LewV',7),
('fastest:classic',1,'00001256380000000087000000017707112131290000000008',0,0,125638,87,0,'2026-02-10 08:13:33.129000','EyzATrVxVjTbxoIX',8),
('fastest:classic',0,'00001265780000000069000000017708911461420000000017',0,0,126578,69,0,'2026-02-12 10:12:26.142000','5HfY9VEfkwwyB7cC',17);
CREATE TABLE "leaderboard_tally" ("rules" varchar(60) NOT NULL, "played" integer unsigned NOT NULL CHECK ("played" >= 0), "won" integer unsigned NOT NULL CHECK ("won" >= 0), "unwinnable" integer unsigned NOT NULL CHECK ("unwinnable" >= 0), "streak" integer unsigned NOT NULL CHECK ("streak" >= 0), "best_streak" integer unsigned NOT NULL CHECK ("best_streak" >= 0), "best_ms" bigint unsigned NULL CHECK ("best_ms" >= 0), "races_won" integer unsigned NOT NULL CHECK ("races_won" >= 0), "races_lost" integer unsigned NOT NULL CHECK ("races_lost" >= 0), "races_drawn" integer unsigned NOT NULL CHECK ("races_drawn" >= 0), "last_ended_at" datetime NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("user_id", "rules"));
INSERT INTO "leaderboard_tally" VALUES
('classic',9,3,0,0,2,93942,6,4,0,'2026-02-12 10:09:49.135000',2),
('classic',9,0,0,0,0,NULL,4,6,0,'2026-02-12 10:10:16.564000',3),
('tri-peaks',1,0,0,0,0,NULL,0,0,0,'2026-02-10 08:05:39.764000',2),
('golf,wrap',1,0,0,0,0,NULL,0,0,0,'2026-02-10 08:05:50.096000',15),
('classic',1,1,0,1,1,112920,1,0,0,'2026-02-12 10:07:53.141000',15),
('classic',1,1,0,1,1,130588,0,0,0,'2026-02-10 08:11:25.491000',7),
('classic',1,1,0,1,1,125638,0,0,0,'2026-02-10 08:13:33.129000',8),
('classic',0,0,0,0,0,NULL,8,0,0,'2026-02-12 10:07:24.471000',9),
('classic',4,0,0,0,0,NULL,0,4,0,'2026-02-12 10:07:23.471000',10),
('classic',1,0,0,0,0,NULL,0,1,0,'2026-02-12 10:12:26.142000',16),
('classic',1,1,0,1,1,126578,0,0,0,'2026-02-12 10:12:26.142000',17),
('classic',0,0,0,0,0,NULL,0,0,0,'2026-02-12 10:12:26.142000',4);
CREATE TABLE "matching_handicap" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "points" real NOT NULL);
INSERT INTO "matching_handicap" VALUES
(1,-2.09764301101295114193e+00);
CREATE TABLE "matching_rating" ("user_id" bigint NOT NULL PRIMARY KEY REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "mu" real NOT NULL, "sigma" real NOT NULL, "races" integer unsigned NOT NULL CHECK ("races" >= 0), "raced_at" datetime NOT NULL, "listed" bool NOT NULL);
INSERT INTO "matching_rating" VALUES
(2,1.52398470280297851789e+03,9.07104119906996686495e+01,12,'2026-02-12 10:09:49.135000',1),
(3,1.45503886708689196896e+03,9.13248679910712866068e+01,11,'2026-02-12 10:10:16.564000',1),
(9,1.6354313479015925168e+03,9.37495147094447105456e+01,8,'2026-02-12 10:07:23.471000',0),
(10,1.43604787209147866629e+03,9.6681859492384248254e+01,4,'2026-02-12 10:07:23.471000',0),
(15,1.52236748690610397714e+03,9.90585216001476425145e+01,1,'2026-02-12 10:07:52.141000',0),
(16,1.47763251309389602285e+03,9.90585216001476425145e+01,1,'2026-02-12 10:07:52.141000',0);
CREATE TABLE "matching_ratingchange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "delta" real NOT NULL, "mu" real NOT NULL, "at" datetime NOT NULL, "outcome" varchar(10) NOT NULL, "corrects_id" bigint NULL REFERENCES "matching_ratingchange" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NULL UNIQUE REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "opponent_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "opponent_game_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "matching_ratingchange" VALUES
(1,'race',-2.23674869061039771622e+01,1.47763251309389602285e+03,'2026-02-12 10:00:21.163000','lost',NULL,15,3,16,2),
(2,'race',2.23674869061039771622e+01,1.52236748690610397714e+03,'2026-02-12 10:00:21.163000','won',NULL,16,2,15,3),
(3,'race',2.42295223108767459056e+01,1.50186203540477276876e+03,'2026-02-12 10:00:50.997000','won',NULL,17,3,18,2),
(4,'race',-2.42295223108767459056e+01,1.49813796459522723123e+03,'2026-02-12 10:00:50.997000','lost',NULL,18,2,17,3),
(5,'race',2.15308814221668853861e+01,1.52339291682693965413e+03,'2026-02-12 10:01:22.102000','won',NULL,19,3,20,2),
(6,'race',-2.15308814221668853861e+01,1.47660708317306034586e+03,'2026-02-12 10:01:22.102000','lost',NULL,20,2,19,3),
(7,'race',-2.36476695873452626974e+01,1.49974524723959439136e+03,'2026-02-12 10:01:53.233000','lost',NULL,21,3,22,2),
(8,'race',2.36476695873452626974e+01,1.50025475276040560863e+03,'2026-02-12 10:01:53.233000','won',NULL,22,2,21,3),
(9,'race',2.11275377955341809861e+01,1.52087278503512857239e+03,'2026-02-12 10:02:25.305000','won',NULL,23,3,24,2),
(10,'race',-2.11275377955341809861e+01,1.4791272149648714276e+03,'2026-02-12 10:02:25.305000','lost',NULL,24,2,23,3),
(11,'race',1.88480253203981646947e+01,1.5397208103555267371e+03,'2026-02-12 10:02:55.683000','won',NULL,25,3,26,2),
(12,'race',-1.88480253203981646947e+01,1.46027918964447326289e+03,'2026-02-12 10:02:55.683000','lost',NULL,26,2,25,3),
(13,'race',-2.4205779526360402087e+01,1.51551503082916633503e+03,'2026-02-12 10:03:25.808000','lost',NULL,27,3,28,2),
(14,'race',2.4205779526360402087e+01,1.48448496917083366496e+03,'2026-02-12 10:03:25.808000','won',NULL,28,2,27,3),
(15,'race',1.88414028806760143197e+01,1.53435643370984234933e+03,'2026-02-12 10:03:57.597000','won',NULL,29,3,30,2),
(16,'race',-1.88414028806760143197e+01,1.46564356629015765066e+03,'2026-02-12 10:03:57.597000','lost',NULL,30,2,29,3),
(17,'race',1.68925574416878134798e+01,1.55124899115153016279e+03,'2026-02-12 10:04:28.989000','won',NULL,31,3,32,2),
(18,'race',-1.68925574416878134798e+01,1.4487510088484698372e+03,'2026-02-12 10:04:28.989000','lost',NULL,32,2,31,3),
(19,'race',-2.43324917431875746847e+01,1.5269164994083425881e+03,'2026-02-12 10:04:59.599000','lost',NULL,33,3,34,2),
(20,'race',2.43324917431875746847e+01,1.47308350059165741189e+03,'2026-02-12 10:04:59.599000','won',NULL,34,2,33,3),
(21,'race',2.23674869061039771622e+01,1.52236748690610397714e+03,'2026-02-12 10:05:17.627000','won',NULL,35,11,36,9),
(23,'race',1.98344675613689105375e+01,1.54220195446747288772e+03,'2026-02-12 10:05:35.870000','won',NULL,37,11,38,9),
(25,'race',1.76466377044910132103e+01,1.55984859217196390095e+03,'2026-02-12 10:05:53.884000','won',NULL,39,11,40,9),
(27,'race',1.57758968523476141854e+01,1.57562448902431151507e+03,'2026-02-12 10:06:11.712000','won',NULL,41,11,42,9),
(29,'race',1.74634921426097662329e+01,1.59308798116692128133e+03,'2026-02-12 10:06:29.603000','won',NULL,43,10,44,9),
(30,'race',-1.87349835013631036417e+01,1.48126501649863689634e+03,'2026-02-12 10:06:29.603000','lost',NULL,44,9,43,10),
(31,'race',1.56150424903694329259e+01,1.60870302365729071422e+03,'2026-02-12 10:06:47.499000','won',NULL,45,10,46,9),
(32,'race',-1.67098964363767663598e+01,1.46455512006226012998e+03,'2026-02-12 10:06:47.499000','lost',NULL,46,9,45,10),
(33,'race',1.40371769807750297327e+01,1.62274020063806574394e+03,'2026-02-12 10:07:05.187000','won',NULL,47,10,48,9),
(34,'race',-1.49865921439386511342e+01,1.44956852791832147887e+03,'2026-02-12 10:07:05.187000','lost',NULL,48,9,47,10),
(35,'race',1.26911472635267728035e+01,1.6354313479015925168e+03,'2026-02-12 10:07:23.471000','won',NULL,49,10,50,9),
(36,'race',-1.35206558268428125304e+01,1.43604787209147866629e+03,'2026-02-12 10:07:23.471000','lost',NULL,50,9,49,10),
(37,'race',2.23674869061039771622e+01,1.52236748690610397714e+03,'2026-02-12 10:07:52.141000','won',NULL,51,16,52,15),
(38,'race',-2.23674869061039771622e+01,1.47763251309389602285e+03,'2026-02-12 10:07:52.141000','lost',NULL,52,15,51,16),
(39,'recording',1.80573462713871322193e+01,1.54497384567972972035e+03,'2026-02-12 10:09:17.617000','won',NULL,53,7,12,2),
(40,'recording',-2.09891428767512024924e+01,1.52398470280297851789e+03,'2026-02-12 10:09:49.135000','lost',NULL,54,8,13,2),
(41,'recording',-1.80446335047654429217e+01,1.45503886708689196896e+03,'2026-02-12 10:10:16.564000','lost',NULL,55,14,NULL,3);
CREATE TABLE "matching_recordedrace" ("game_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "mu" real NOT NULL, "sigma" real NOT NULL, "rated" bool NOT NULL, "runner_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "source_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "matching_recordedrace" VALUES
(53,1500.0,100.0,1,7,12),
(54,1.49819426537286130947e+03,100.0,1,8,13),
(55,1.50029317966053645254e+03,100.0,1,14,NULL),
(69,1.50209764301101290581e+03,100.0,1,7,12),
(70,1.50209764301101290581e+03,100.0,1,8,13);
CREATE TABLE "matching_seek" ("user_id" bigint NOT NULL PRIMARY KEY REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "since" datetime NULL, "asked_at" datetime NOT NULL, "no_shows" integer unsigned NOT NULL CHECK ("no_shows" >= 0), "no_show_at" datetime NULL, "game_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "race_id" bigint NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "matching_seek" VALUES
(15,NULL,'2026-02-12 10:07:33.471000',0,NULL,NULL,19),
(16,NULL,'2026-02-12 10:07:33.471000',0,NULL,NULL,19),
(17,NULL,'2026-02-10 08:01:38',0,NULL,NULL,NULL),
(18,NULL,'2026-02-12 11:57:37.255000',0,NULL,68,NULL),
(3,NULL,'2026-02-12 11:58:23.691000',0,NULL,NULL,24),
(2,NULL,'2026-02-12 11:58:23.691000',0,NULL,NULL,24),
(9,NULL,'2026-02-12 11:57:47.068000',0,NULL,69,NULL),
(10,NULL,'2026-02-12 11:57:56.732000',0,NULL,70,NULL);
CREATE TABLE "practice_undogame" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "rules" varchar(60) NOT NULL, "cards" varchar(311) NOT NULL, "moves" text NOT NULL, "won" bool NOT NULL, "recorded_at" datetime NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_undo_game_a_deal" UNIQUE ("user_id", "rules", "cards"));
INSERT INTO "practice_undogame" VALUES
(1,'classic','7H AS 6C 4C 9S 4S 6D AC QS TC JC 3S AH 6S JS 9C 5C QD 5D 5S AD JD 7D 2S KS 2H 9H KD 2D TD 3H 9D 5H 7C TS QC 8S 3C 4H 8D QH 2C JH 8C TH 4D KH 6H KC 3D 8H 7S','21+23 24 27 draw draw draw draw draw draw draw draw draw draw draw 26+38 17+20 draw draw draw draw 25+42 draw 19+43 14+41 draw draw draw draw draw draw draw 18+50 13+22 9+49 draw recycle draw draw draw draw draw draw draw draw 12+35 draw 16+36 11+34 7+8 draw draw draw draw draw 15+45 draw draw draw draw recycle draw 10+28 draw draw draw 5+31 draw draw 6+33 3+4 draw draw draw 1+40 draw draw draw draw draw 2+51 recycle draw draw draw draw draw draw draw draw 0+47',1,'2026-02-10 08:15:27.828000',2),
(2,'classic','TH JD AH 8C AD KS TD 6S KD KH 4H 7H AS 6D JC 6H QH 5H JS 4D 4S TC 7S 3H 8H 3C 9C 4C 9D 5C KC QC 5S 3S 8D QD 8S 6C 2S QS 9S TS 2D JH 9H 7D 2H 7C AC 3D 5D 2C','21+23 draw 27+28 draw 24+29 draw draw draw draw',0,'2026-02-10 08:15:27.828000',15);
CREATE TABLE "puzzles_attempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(10) NOT NULL, "step" integer unsigned NOT NULL CHECK ("step" >= 0), "status" varchar(10) NOT NULL, "moves" text NOT NULL, "started_at" datetime NOT NULL, "ended_at" datetime NULL, "puzzle_rating" real NOT NULL, "puzzle_deviation" real NOT NULL, "change" real NULL, "puzzle_change" real NOT NULL, "refunded" bool NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NOT NULL REFERENCES "puzzles_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "puzzles_attempt" VALUES
(1,'rated',0,'solved','10+18 draw 19+38 draw draw draw 6+41 draw draw draw draw draw draw draw 13+48 draw draw draw 12+51 8+14 7+9 3+4 5+50 1+2 recycle draw 0+39','2026-02-10 08:15:27.828000','2026-02-10 08:15:52.828000',1519.0,200.0,1.4310594990644312929e+02,-4.67787994602961134651e+01,0,2,1),
(2,'rated',0,'failed','','2026-02-10 08:15:52.828000','2026-02-10 08:16:17.828000',1581.0,200.0,-1.33531209007301413297e+02,5.19301766457579105917e+01,0,2,2),
(3,'streak',1,'solved','draw draw draw draw draw 14+44 draw draw draw draw draw draw draw recycle draw draw draw 9+42 4+5 2+15 10 draw 6+43 draw draw draw draw 3+48 1+47 draw draw 0+50','2026-02-10 08:16:17.828000','2026-02-10 08:16:42.828000',1331.0,200.0,NULL,0.0,0,2,3),
(4,'mistakes',0,'failed','','2026-02-10 08:16:42.828000','2026-02-10 08:17:07.828000',0.0,200.0,NULL,0.0,0,2,4),
(5,'rated',0,'solved','10+18 draw 19+38 draw draw draw 6+41 draw draw draw draw draw draw draw 13+48 draw draw draw 12+51 8+14 7+9 3+4 5+50 1+2 recycle draw 0+39','2026-02-10 08:17:07.828000','2026-02-10 08:17:32.828000',1.4722212005397038865e+03,1.94855683950786101382e+02,1.36321688044623897436e+02,-4.23018748263618817864e+01,0,15,1),
(6,'rated',0,'playing','','2026-02-12 11:57:58.691000',NULL,1.63293017664575791062e+03,1.94274113739481123271e+02,NULL,0.0,0,15,2);
CREATE TABLE "puzzles_loss" ("game_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "cause" varchar(16) NOT NULL, "losing_move" integer unsigned NULL CHECK ("losing_move" >= 0), "mined" bool NULL, "tried_at" datetime NULL, "righted_at" datetime NULL);
INSERT INTO "puzzles_loss" VALUES
(7,'count',21,NULL,'2026-02-10 08:17:07.828000',NULL);
CREATE TABLE "puzzles_puzzle" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "public_id" varchar(16) NOT NULL UNIQUE, "cards" text NOT NULL, "moves" text NOT NULL, "theme" varchar(16) NOT NULL, "difficulty" smallint NOT NULL, "rating" real NOT NULL, "deviation" real NOT NULL, "in_pool" bool NOT NULL, "fresh" bool NOT NULL, "game_id" bigint NULL UNIQUE REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "puzzles_puzzle" VALUES
(1,'F0VAZLNbCCPmACRk','QS TH 3D QH AD 2H AC 8S 3H 5D 8D KD TD 8C TC KC 7S JS 5H 7C TS 8H KH QD 4H 4D JD 6D 5S 2S 9D AH 6S KS 2D 9S 7D 3C 6H AS 7H QC 9H 9C JC 6C 4S 4C 5C 2C JH 3S','draw 21+28 draw 26+29 draw 24+30 22 draw 23+31 draw 16+32 draw 33 draw 17+34 15 11 draw 25+35 draw 27+36 draw 20+37','count',1519,1.42991932571334200477e+03,1.90066682034592730589e+02,1,0,NULL),
(2,'sj35XGgQUJfsnZBk','5H QD JH 2D QC KS 8H JS 6C 5D JC AH 4C 6H 6D AC 7S 9C TC 9D TD 3S 8S 9S 3H 4S 2C AS QH JD TH 5S KH 3C 6S TS 3D 4H KD 4D KC 7C 7H 8C 7D 2H QS 5C 8D AD 2S 9H','23+25 draw 27+28 draw 26+29 draw 21+30 draw 22+31 draw 32 draw 20+33 draw 16+34 draw 24+35 draw 18+36 draw 17+37 draw 38 draw 19+39 draw 40 draw 14+41 draw 13+42 draw 9+43','last-partner',1581,1.63293017664575791062e+03,1.94274113739481123271e+02,1,0,NULL),
(3,'Xow8sWxJhCiXmAwk','6S 6H AH AS TD 3C 5H 2C 4D TS KC 9S 4S 8C 2H QS 9D 7C QD 4H AD 3S 3H 2D 4C 7S 6D TC 9C 6C AC TH KS JC KD QH KH 5D JH 9H 8H 5C 3D 8D JD 2S 8S 7H QC JS 7D 5S','draw 24+28 22+27 draw 25+29 draw 18+30 draw 21+31 draw 32 draw 23+33 17+26 draw 34 12+16 draw 20+35 draw 36 11+19 draw 13+37 draw 7+38 draw 8+39','buried-card',1331,1331.0,200.0,1,0,NULL),
(4,'TRCeADTXZhhagVeG','7S KC 4C 8S JS QS 7D 9D 3S QH KD AH 7C 9S TC JD TS 3C 8H 4D 3H 6C 6S 5H 4S JH 5C 2S 6D JC TH QC 8C 4H 5D KH TD QD AS KS 2H 6H 9H 2D 8D 7H 9C AD 5S 2C 3D AC','25+27 draw draw draw draw draw 26+32 draw draw draw 35 draw 20+36 draw draw draw 39 draw draw draw','count',0,0.0,200.0,0,0,7);
CREATE TABLE "puzzles_rating" ("user_id" bigint NOT NULL PRIMARY KEY REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "value" real NOT NULL, "deviation" real NOT NULL, "puzzles" integer unsigned NOT NULL CHECK ("puzzles" >= 0));
INSERT INTO "puzzles_rating" VALUES
(2,1.50957474089914171601e+03,2.96089548925993653934e+02,2),
(15,1.63632168804462389743e+03,3.20555023805269684094e+02,1);
CREATE TABLE "social_block" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created_at" datetime NOT NULL, "blocked_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "blocker_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_block" UNIQUE ("blocker_id", "blocked_id"), CONSTRAINT "block_of_another" CHECK (NOT ("blocker_id" = ("blocked_id"))));
INSERT INTO "social_block" VALUES
(1,'2026-02-10 08:17:52.828000',5,3);
CREATE TABLE "social_club" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(16) NOT NULL UNIQUE, "former_codes" text NOT NULL CHECK ((JSON_VALID("former_codes") OR "former_codes" IS NULL)), "name" varchar(20) NOT NULL, "removed_names" text NOT NULL CHECK ((JSON_VALID("removed_names") OR "removed_names" IS NULL)), "created_at" datetime NOT NULL, "owner_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "room_id" bigint NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "social_club" VALUES
(1,'S7T38CBMFJ','[]','The Family','[]','2026-02-10 08:17:32.828000',2,22),
(2,'Y7Y6K4CWFX','[]','Card Club','["Rude Club", "Polite Club"]','2026-02-10 08:17:52.828000',9,NULL);
CREATE TABLE "social_clubreport" ("report_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_report" ("id") DEFERRABLE INITIALLY DEFERRED, "is_nickname" bool NOT NULL, "club_id" bigint NOT NULL REFERENCES "social_club" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "social_clubreport" VALUES
(3,1,1);
CREATE TABLE "social_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "nickname" varchar(20) NOT NULL, "joined_at" datetime NOT NULL, "club_id" bigint NOT NULL REFERENCES "social_club" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_membership" UNIQUE ("club_id", "user_id"));
INSERT INTO "social_member" VALUES
(1,'Mum','2026-02-10 08:17:32.828000',1,2),
(2,'','2026-02-10 08:17:32.828000',1,3),
(3,'Little One','2026-02-10 08:17:37.828000',1,15),
(4,'','2026-02-10 08:17:42.828000',1,6),
(7,'','2026-02-10 08:17:52.828000',2,9);
CREATE TABLE "social_notice" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(24) NOT NULL, "reason" varchar(500) NOT NULL, "read" bool NOT NULL, "declined" bool NOT NULL, "at" datetime NOT NULL, "club_id" bigint NULL REFERENCES "social_club" ("id") DEFERRABLE INITIALLY DEFERRED, "game_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "race_id" bigint NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED, "sender_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL);
INSERT INTO "social_notice" VALUES
(1,'challenge_answered','',0,0,'2026-02-10 08:08:44.141000',NULL,8,NULL,3,2),
(3,'nickname_removed','Not for a family',0,0,'2026-02-10 08:17:52.828000',1,NULL,NULL,NULL,6),
(5,'club_handed_on','',0,0,'2026-02-12 10:12:26.142000',2,NULL,NULL,NULL,9),
(6,'club_renamed','Gone Trader chose a dull one',0,0,'2026-02-12 10:12:26.142000',2,NULL,NULL,NULL,9),
(7,'race_invite','',0,0,'2026-02-12 11:58:23.691000',1,NULL,22,2,3),
(8,'race_invite','',0,0,'2026-02-12 11:58:23.691000',1,NULL,22,2,6),
(9,'race_invite','',0,0,'2026-02-12 11:58:23.691000',1,NULL,22,2,15),
(10,'race_invite','',0,0,'2026-02-12 11:58:23.691000',NULL,NULL,23,9,10);
CREATE TABLE "social_removal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "club_id" bigint NOT NULL REFERENCES "social_club" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_removal" UNIQUE ("club_id", "user_id"));
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE UNIQUE INDEX "accounts_user_groups_user_id_group_id_59c0b32f_uniq" ON "accounts_user_groups" ("user_id", "group_id");
CREATE INDEX "accounts_user_groups_user_id_52b62117" ON "accounts_user_groups" ("user_id");
CREATE INDEX "accounts_user_groups_group_id_bd11a704" ON "accounts_user_groups" ("group_id");
CREATE UNIQUE INDEX "accounts_user_user_permissions_user_id_permission_id_2ab516c2_uniq" ON "accounts_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "accounts_user_user_permissions_user_id_e4f0a161" ON "accounts_user_user_permissions" ("user_id");
CREATE INDEX "accounts_user_user_permissions_permission_id_113bb443" ON "accounts_user_user_permissions" ("permission_id");
CREATE INDEX "account_emailconfirmation_email_address_id_5b7f8c58" ON "account_emailconfirmation" ("email_address_id");
CREATE UNIQUE INDEX "account_emailaddress_user_id_email_987c8728_uniq" ON "account_emailaddress" ("user_id", "email");
CREATE UNIQUE INDEX "unique_verified_email" ON "account_emailaddress" ("email") WHERE "verified";
CREATE INDEX "account_emailaddress_user_id_2c513194" ON "account_emailaddress" ("user_id");
CREATE INDEX "account_emailaddress_email_03be32b2" ON "account_emailaddress" ("email");
CREATE UNIQUE INDEX "unique_primary_email" ON "account_emailaddress" ("user_id", "primary") WHERE "primary";
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "accounts_formername_name_key_a0048f88" ON "accounts_formername" ("name_key");
CREATE INDEX "accounts_formername_name_shape_e452cf06" ON "accounts_formername" ("name_shape");
CREATE INDEX "accounts_formername_user_id_24c01e00" ON "accounts_formername" ("user_id");
CREATE INDEX "accounts_ban_issued_by_id_86c3f28d" ON "accounts_ban" ("issued_by_id");
CREATE INDEX "accounts_ban_lifted_by_id_0d18cc4f" ON "accounts_ban" ("lifted_by_id");
CREATE INDEX "accounts_ban_user_id_09a8d5dd" ON "accounts_ban" ("user_id");
CREATE INDEX "accounts_user_removed_name_key_4a6d44d6" ON "accounts_user" ("removed_name_key");
CREATE INDEX "accounts_user_logged_in_to_id_451e224b" ON "accounts_user" ("logged_in_to_id");
CREATE INDEX "stock" ON "games_deal" ("rules", "id") WHERE "in_stock";
CREATE INDEX "deals_to_solve" ON "games_deal" ("verdict", "id") WHERE (NOT "in_stock" AND NOT "searched");
CREATE INDEX "games_result_opponent_id_565ebc03" ON "games_result" ("opponent_id");
CREATE INDEX "games_result_voided_by_id_f454c1c7" ON "games_result" ("voided_by_id");
CREATE INDEX "history" ON "games_result" ("user_id", "rules", "ended_at");
CREATE INDEX "daily_results" ON "games_result" ("user_id", "date") WHERE "date" IS NOT NULL;
CREATE INDEX "voided_results" ON "games_result" ("game_id") WHERE "voided_at" IS NOT NULL;
CREATE UNIQUE INDEX "one_open_attempt" ON "games_game" ("user_id", "daily_id") WHERE ("daily_id" IS NOT NULL AND "status" = 'playing');
CREATE INDEX "games_game_daily_id_ebb1771c" ON "games_game" ("daily_id");
CREATE INDEX "games_game_deal_id_86c145d5" ON "games_game" ("deal_id");
CREATE INDEX "games_game_user_id_87854a1d" ON "games_game" ("user_id");
CREATE INDEX "games_game_challenge_id_b6a02276" ON "games_game" ("challenge_id");
CREATE INDEX "game_deadlines" ON "games_game" ("ends_at") WHERE "time_ms" IS NULL;
CREATE INDEX "open_games_of_deal" ON "games_game" ("deal_id") WHERE "time_ms" IS NULL;
CREATE INDEX "open_games_of_user" ON "games_game" ("user_id", "started_at") WHERE "time_ms" IS NULL;
CREATE INDEX "games_presence_process_1d2fae4c" ON "games_presence" ("process");
CREATE INDEX "games_presence_address_21bb77d8" ON "games_presence" ("address");
CREATE INDEX "games_presence_user_id_a5ed0004" ON "games_presence" ("user_id");
CREATE INDEX "games_presence_race_id_b97496d7" ON "games_presence" ("race_id");
CREATE INDEX "games_race_challenge_id_937d81d7" ON "games_race" ("challenge_id");
CREATE INDEX "games_race_deal_id_33c826a2" ON "games_race" ("deal_id");
CREATE INDEX "open_races" ON "games_race" ("lobby_until") WHERE "closed" = '';
CREATE INDEX "due_races" ON "games_race" ("due_at") WHERE "due_at" IS NOT NULL;
CREATE UNIQUE INDEX "one_flag_a_game" ON "games_report" ("game_id") WHERE "topic" = 'flag';
CREATE INDEX "games_report_game_id_4974915a" ON "games_report" ("game_id");
CREATE INDEX "games_report_player_id_1263b5b6" ON "games_report" ("player_id");
CREATE INDEX "games_report_race_id_19572c20" ON "games_report" ("race_id");
CREATE INDEX "games_report_reporter_id_cf44d5df" ON "games_report" ("reporter_id");
CREATE INDEX "reports_by_status" ON "games_report" ("status", "topic", "id");
CREATE INDEX "games_seat_user_id_9fbc01bf" ON "games_seat" ("user_id");
CREATE INDEX "later_rounds" ON "games_race" ("first_round_id") WHERE "first_round_id" IS NOT NULL;
CREATE INDEX "room_results" ON "games_result" ("user_id") WHERE "field_size" IS NOT NULL;
CREATE INDEX "games_clearednickname_user_id_91e142fd" ON "games_clearednickname" ("user_id");
CREATE INDEX "games_removal_user_id_f2740d74" ON "games_removal" ("user_id");
CREATE INDEX "look_alikes" ON "games_deal" ((INSTR("cards", SUBSTR("cards", 64, 1))), (INSTR("cards", SUBSTR("cards", 67, 1))), (INSTR("cards", SUBSTR("cards", 70, 1))), (INSTR("cards", SUBSTR("cards", 73, 1))), (INSTR("cards", SUBSTR("cards", 76, 1))), (INSTR("cards", SUBSTR("cards", 79, 1))), (INSTR("cards", SUBSTR("cards", 82, 1))));
CREATE INDEX "same_ranks" ON "games_deal" ((SUBSTR("cards", 64, 1)), (SUBSTR("cards", 67, 1)), (SUBSTR("cards", 70, 1)), (SUBSTR("cards", 73, 1)), (SUBSTR("cards", 76, 1)), (SUBSTR("cards", 79, 1)), (SUBSTR("cards", 82, 1)));
CREATE INDEX "leaderboard_rivalry_opponent_id_18b242e9" ON "leaderboard_rivalry" ("opponent_id");
CREATE INDEX "ranks" ON "leaderboard_standing" ("board", "order", "user_id") WHERE "listed";
CREATE INDEX "by_rating" ON "matching_rating" ("mu");
CREATE INDEX "rating_board" ON "matching_rating" ("mu", "user_id", "raced_at", "listed") WHERE "listed";
CREATE INDEX "matching_recordedrace_runner_id_8b3ef99c" ON "matching_recordedrace" ("runner_id");
CREATE INDEX "matching_recordedrace_source_id_35bb9d00" ON "matching_recordedrace" ("source_id");
CREATE INDEX "matching_ratingchange_corrects_id_d9fcf3eb" ON "matching_ratingchange" ("corrects_id");
CREATE INDEX "matching_ratingchange_opponent_id_9983cf88" ON "matching_ratingchange" ("opponent_id");
CREATE INDEX "matching_ratingchange_opponent_game_id_2b189406" ON "matching_ratingchange" ("opponent_game_id");
CREATE INDEX "matching_ratingchange_user_id_ce79c675" ON "matching_ratingchange" ("user_id");
CREATE INDEX "recent_rating_changes" ON "matching_ratingchange" ("user_id", "at");
CREATE INDEX "matching_seek_game_id_404e52f8" ON "matching_seek" ("game_id");
CREATE INDEX "matching_seek_race_id_d043b54e" ON "matching_seek" ("race_id");
CREATE INDEX "seekers" ON "matching_seek" ("since") WHERE "since" IS NOT NULL;
CREATE INDEX "puzzle_pool" ON "puzzles_puzzle" ("rating") WHERE "in_pool";
CREATE INDEX "fresh_puzzles" ON "puzzles_puzzle" ("difficulty") WHERE "fresh";
CREATE INDEX "puzzles_met" ON "puzzles_attempt" ("user_id", "puzzle_id");
CREATE INDEX "puzzle_attempts" ON "puzzles_attempt" ("user_id", "mode", "status", "step");
CREATE INDEX "losses_to_mine" ON "puzzles_loss" ("game_id") WHERE "mined" IS NULL;
CREATE INDEX "puzzles_attempt_puzzle_id_685dfc04" ON "puzzles_attempt" ("puzzle_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "social_club_owner_id_436af1c6" ON "social_club" ("owner_id");
CREATE INDEX "social_club_room_id_3d69df38" ON "social_club" ("room_id");
CREATE INDEX "social_clubreport_club_id_2b6186b4" ON "social_clubreport" ("club_id");
CREATE INDEX "social_notice_club_id_3024d07a" ON "social_notice" ("club_id");
CREATE INDEX "social_notice_game_id_fe93a754" ON "social_notice" ("game_id");
CREATE INDEX "social_notice_race_id_af1ecd2e" ON "social_notice" ("race_id");
CREATE INDEX "social_notice_sender_id_707876ca" ON "social_notice" ("sender_id");
CREATE INDEX "social_notice_user_id_71b06930" ON "social_notice" ("user_id");
CREATE INDEX "social_block_blocked_id_c908d45e" ON "social_block" ("blocked_id");
CREATE INDEX "social_member_user_id_84dc55e6" ON "social_member" ("user_id");
CREATE INDEX "social_removal_user_id_c018d157" ON "social_removal" ("user_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES
('django_migrations',52),
('django_content_type',44),
('auth_permission',182),
('auth_group',1),
('account_emailaddress',1),
('django_admin_log',14),
('accounts_ban',2),
('accounts_user',18),
('auth_group_permissions',13),
('games_game',77),
('games_race',26),
('games_report',15),
('games_seat',53),
('games_clearednickname',1),
('games_removal',1),
('accounts_user_groups',1),
('games_deal',43),
('games_dailydeal',2),
('social_notice',10),
('practice_undogame',2),
('puzzles_puzzle',4),
('puzzles_attempt',6),
('social_club',2),
('social_member',8),
('social_block',1),
('accounts_formername',3),
('matching_ratingchange',41),
('matching_handicap',1);
COMMIT;
